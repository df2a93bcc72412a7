import { VERSIONS } from '../../catalog';
import { isNumeric, isValueMap, parameterType, type Value } from '../../evaluate';
import { onlyEntry, parameterNamedBy } from '../../model';
import { at, formatPath, nodeAt, type Path } from '../../syntax';
import { MISTAKEN } from '../advice/unrecognised-function';
import type { CheckedResource, RuleContext } from '../context';
import { errorIf, type Finding, type Rule } from '../rule';
import { didYouMean, renameFix, type Suggestion } from '../suggest';
import { describeValue, TYPE_NAMES } from '../wording';

type TypeFault = Extract<CheckedResource['faults'][number], { kind: 'type' }>;

export const propertyType: Rule = {
  id: 'property-type',
  summary: 'A property’s value, or the parameter that feeds it, has the wrong type.',
  *check(context) {
    for (const instance of context.instances) {
      for (const fault of instance.faults) {
        if (fault.kind !== 'type') continue;
        const actual = describeValue(instance, fault.path, fault.value);
        const call = nearCall(context, fault.value);
        const advice = call.text || flattenedItems(context, instance, fault);
        yield {
          severity: errorIf(fault.isRefused),
          message: `${formatPath(fault.path)} must be ${TYPE_NAMES[fault.schema.type]}, but it is ${actual}.${advice}`,
          path: instance.pathOf(fault.path),
          fix: callFix(context, instance.pathOf(fault.path), call) ?? fixFor(context, instance, fault),
        };
      }
    }
  },
};

/** A map where none belongs is often a call that Heat did not recognise. */
function nearCall({ template: { version }, speller }: RuleContext, value: Value): Suggestion {
  const [name, another] = isValueMap(value) ? Object.keys(value) : [];
  if (name === undefined) return { text: '' };
  if (version.functions.has(name)) return { text: ` A call of ${name} must be the only key of its map.` };
  if (another !== undefined) return { text: '' };
  const later = VERSIONS.find(({ date, functions }) => date > version.date && functions.has(name));
  const meant = name.startsWith('Fn::') ? undefined : MISTAKEN.get(name);
  if (meant !== undefined) return { text: didYouMean(meant), name: meant };
  return later
    ? { text: ` ${name} needs heat_template_version ${later.date}.` }
    : speller.suggest(name, version.functions);
}

/** The map may also have come from a parameter or a function, and then there is no key here to correct. */
function callFix({ template }: RuleContext, path: Path, suggestion: Suggestion): Finding['fix'] {
  const name = onlyEntry(at(template.data, ...path))?.name;
  return name === undefined || template.version.functions.has(name)
    ? undefined
    : renameFix([...path, name], suggestion);
}

/** A `comma_delimited_list` turns each of its items into text, also one that is written as a map. */
function flattenedItems(
  { template }: RuleContext,
  instance: CheckedResource,
  { path, schema }: TypeFault,
): string {
  const name = parameterNamedBy(template, at(template.data, ...instance.pathOf(path)));
  const isFlattened =
    typeof path.at(-1) === 'number' &&
    (schema.type === 'map' || schema.type === 'list') &&
    parameterType(template.parameters.get(name ?? '')) === 'comma_delimited_list';
  return isFlattened
    ? ` ${name} is a comma_delimited_list, whose items become text. Give it type: json.`
    : '';
}

function fixFor({ document }: RuleContext, instance: CheckedResource, fault: TypeFault): Finding['fix'] {
  const path = instance.pathOf(fault.path);
  const node = nodeAt(document.root, path);
  if (node?.kind !== 'scalar' || !instance.isWritten(fault.path)) return undefined;
  // No running stack has a value that Heat refuses, so fixing one is safe. A value that Heat lets through may be in
  // use.
  const risk = fault.isRefused ? 'none' : 'changes-stack';
  if (fault.schema.type === 'string' && isNumeric(node.data)) {
    const value = document.text.slice(node.start, node.end);
    return { label: 'Put it in quotes', changes: [{ op: 'set', path, value }], risk };
  }
  const takesText = (fault.schema.item?.type ?? 'string') === 'string';
  if (fault.schema.type !== 'list' || typeof node.data !== 'string' || !takesText || /^$|,/.test(node.data))
    return undefined;
  return { label: 'Make it a list', changes: [{ op: 'set', path, value: [node.data] }], risk };
}
