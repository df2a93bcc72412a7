import { describeShape, PSEUDO_PARAMETERS } from '../../evaluate';
import { kindOf } from '../../kinds';
import {
  hasPlaceholder,
  isInclude,
  type Reference,
  referencesIn,
  SECTION_NOUNS,
  type Template,
} from '../../model';
import { nameIn } from '../../stack';
import { at, isList, isScalar } from '../../syntax';
import { CheckStage, type RuleContext } from '../context';
import { errorIf, type Rule } from '../rule';
import { renameFix, replaceFix } from '../suggest';

export const unknownName: Rule = {
  id: 'unknown-name',
  summary: 'A reference to a resource, parameter or condition that the template does not have.',
  *check(context) {
    const { template, evaluator, speller } = context;
    const names = {
      parameters: [...template.parameters.keys(), ...PSEUDO_PARAMETERS],
      conditions: [...template.conditions.keys()],
      resources: [...template.resources.keys()],
    };
    for (const reference of referencesIn(template)) {
      const { to, via, path, namePath } = reference;
      const name = nameIn(evaluator, reference);
      const computed = name ?? context.stack.validation.value(at(template.data, ...namePath));
      if (
        to === 'resources' &&
        computed !== undefined &&
        typeof computed !== 'string' &&
        !isMalformed(template, reference)
      ) {
        const message = `${via} takes the name of a resource, but this is ${describeShape(computed)}.`;
        const breaksLookUp =
          !isScalar(computed) &&
          template.resources.size > 0 &&
          context.heatChecks.stageOf(reference) >= CheckStage.linked;
        yield { severity: errorIf(breaksLookUp || isRefused(context, reference)), message, path: namePath };
      }
      if (name === undefined || template[to].has(name) || hasPlaceholder(name)) continue;
      if (to === 'parameters' && PSEUDO_PARAMETERS.includes(name)) continue;
      if (template.version.removed.has(via) || isInclude(at(template.data, ...path.slice(0, 2)))) continue;
      // A name that is computed may be meant to fit only when its branch is taken.
      if (reference.name === undefined && context.heatChecks.isOff(reference)) continue;

      const shown = reference.name ?? context.stack.secrets.quote(name, namePath);
      const suggestion = speller.suggest(
        name,
        shown === name ? names[to] : [],
        (own) => to === path[0] && own === path[1],
      );
      const other = otherFunction(template, reference, name);
      const advice = other ? ` There is a ${other.noun} of that name: use ${other.name}.` : suggestion.text;
      const fix = other ? renameFix([...path, via], other) : replaceFix(namePath, suggestion);
      yield {
        severity: errorIf(isRefused(context, reference)),
        message: `There is no ${SECTION_NOUNS[to]} named ${shown}.${advice || ' Add it, or correct the name.'}`,
        path: namePath,
        fix: reference.name === undefined ? undefined : fix,
      };
    }
  },
};

/** A reference in a malformed call is skipped, since malformed-call reports it. */
function isMalformed({ data }: Template, { via, path }: Reference): boolean {
  return via === 'get_attr' && !isList(at(data, ...path, via));
}

function isRefused({ heatChecks, resources, isRoot }: RuleContext, reference: Reference): boolean {
  if (reference.to === 'resources') return heatChecks.isLookedUp(reference);
  // A group in a nested template reads a missing parameter in its member as null.
  const { role, member } = kindOf(resources.get(String(reference.path[1]))?.builtinType);
  if (!isRoot && reference.to === 'parameters' && role === 'group' && reference.path[3] === member)
    return false;
  return heatChecks.stageOf(reference) === CheckStage.resolved && !heatChecks.isShortCircuited(reference);
}

function otherFunction(
  template: Template,
  { via, namePath }: Reference,
  name: string,
): { noun: string; name: string } | undefined {
  if (namePath.at(-1) !== via) return undefined;
  if (via === 'get_resource' && template.parameters.has(name))
    return { noun: 'parameter', name: 'get_param' };
  return via === 'get_param' && template.resources.has(name)
    ? { noun: 'resource', name: 'get_resource' }
    : undefined;
}
