/** Places those of Heat's messages that name nothing in the template, at our own diagnostic for the same fault. */
import { diagnose } from '../rules';
import type { FailureLocation, TemplateScope } from './location';

/** Heat's words for a fault, and a test for the rule and the words of ours. */
const SAME_FAULTS: readonly (readonly [heat: RegExp, rule: string, ours: RegExp])[] = [
  [
    /Invalid deletion policy|deletion policy not supported/i,
    'malformed-resource',
    /deletion_policy|Snapshot/,
  ],
  [/must contain a type key|is missing "type"/, 'malformed-resource', /needs a type/],
  [
    /Resources must contain Resource|must be a map|type must be a|[Dd]epends_?[Oo]n/,
    'malformed-resource',
    /./,
  ],
  [/Missing parameter type/, 'malformed-parameter', /needs a type/],
  [/Circular definition for condition/, 'condition-cycle', /./],
  [/Template format version not found|template version is invalid/, 'template-version', /./],
];

/** A type's plugin words its own refusals, and they name the properties that ours do. */
const ABOUT_PROPERTIES = /propert|specif|defin|provid|require|without|cannot|must/i;
const PROPERTY_RULES = [
  'property-combination',
  'security-groups-with-port',
  'missing-property',
  'update-policy',
];

/** Of several such faults this gives the first, since Heat stops at one and does not say which. */
export function placeByDiagnostics(
  scopes: Iterable<TemplateScope>,
  message: string,
): FailureLocation | undefined {
  const faults = SAME_FAULTS.filter(([heat]) => heat.test(message));
  const named = ABOUT_PROPERTIES.test(message) ? propertiesNamedIn(message) : [];
  if (faults.length + named.length === 0) return undefined;
  const candidates = [...scopes].flatMap(({ stack, document, via }) =>
    diagnose(document, stack).flatMap(({ rule, severity, message: ours, line, resource }) => {
      const isSame = faults.some(([, id, words]) => id === rule && words.test(ours));
      const words = PROPERTY_RULES.includes(rule) ? ours.split(/\W+/) : [];
      const score = isSame ? Number.MAX_SAFE_INTEGER : named.filter((name) => words.includes(name)).length;
      return severity === 'error' && score > 0
        ? { score, place: { file: stack.nesting.path, line, resource, via } }
        : [];
    }),
  );
  return candidates.sort((a, b) => b.score - a.score)[0]?.place;
}

/** The words that a message lists after a colon or quotes, and those that are spelt as no English word is. */
function propertiesNamedIn(message: string): string[] {
  const listed = /: ([\w, /]+)\.?$/.exec(message)?.[1]?.split(/\W+/) ?? [];
  const marked = message.match(/(?<=["'])\w+(?=["'])|\b[a-z\d]+_\w+|\b(?:[A-Z][a-z]+){2,}\b/g) ?? [];
  return [...new Set([...listed, ...marked])];
}
