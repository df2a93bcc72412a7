import { type ValueType, VERSIONS } from '../../catalog';
import { isNumeric, isValueMap, type Value } from '../../evaluate';
import { formatPath, nodeAt } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { errorIf, type Finding, type Rule } from '../rule';
import { describeValue } from '../wording';

const EXPECTED: Readonly<Record<ValueType, string>> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  map: 'a map',
  any: 'a value',
};

export const propertyType: Rule = {
  id: 'property-type',
  summary: 'A property’s value, or the parameter that feeds it, has the wrong type.',
  *check(context) {
    for (const instance of context.instances) {
      for (const fault of instance.faults) {
        if (fault.kind !== 'type') continue;
        const actual = describeValue(instance, fault.path, fault.value);
        yield {
          severity: errorIf(fault.isRefused),
          message: `${formatPath(fault.path)} must be ${EXPECTED[fault.schema.type]}, but it is ${actual}.${nearCall(context, fault.value)}`,
          path: instance.pathOf(fault.path),
          fix: fixFor(context, instance, fault),
        };
      }
    }
  },
};

/** A map where none belongs is often a call that Heat did not recognise. */
function nearCall({ template: { version }, speller }: RuleContext, value: Value): string {
  const [name, another] = isValueMap(value) ? Object.keys(value) : [];
  if (name === undefined) return '';
  if (version.functions.has(name)) return ` A call of ${name} must be the only key of its map.`;
  if (another !== undefined) return '';
  const later = VERSIONS.find(({ date, functions }) => date > version.date && functions.has(name));
  return later
    ? ` ${name} needs heat_template_version ${later.date}.`
    : speller.suggest(name, version.functions).text;
}

function fixFor(
  { document }: RuleContext,
  instance: CheckedResource,
  fault: Extract<CheckedResource['faults'][number], { kind: 'type' }>,
): Finding['fix'] {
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
