import { describeShape, isValueMap, type PropertyFault, readProperties } from '../../evaluate';
import { at, formatPath } from '../../syntax';
import type { Rule } from '../rule';
import type { Speller } from '../suggest';

export const updatePolicy: Rule = {
  id: 'update-policy',
  summary: 'An update_policy that the resource’s type does not take.',
  *check({ template, stack, speller, instances }) {
    for (const { name, implementation, checkLevel, isMember } of instances) {
      if (isMember) continue;
      const path = ['resources', name, 'update_policy'];
      const policy = stack.validation.resolve(at(template.data, ...path));
      if (!isValueMap(policy) || checkLevel === 'none' || implementation.kind === 'unknown') continue;
      const fields = implementation.kind === 'builtin' ? implementation.schema.updatePolicy : undefined;
      for (const fault of readProperties(fields ?? {}, policy).faults) {
        const message = fields
          ? explain(fault, speller, (text) => stack.secrets.quote(text, path))
          : 'This type takes no update_policy. Remove it.';
        yield { severity: 'error', message, path: fields ? [...path, ...fault.path] : path, onKey: true };
      }
    }
  },
};

function explain(fault: PropertyFault, speller: Speller, quote: (text: string) => string): string {
  const name =
    fault.kind === 'unknown'
      ? formatPath(fault.path.map((step) => quote(String(step))))
      : formatPath(fault.path);
  if (fault.kind === 'constraint') return `${name} must ${fault.must}.`;
  if (fault.kind === 'type')
    return `${name} must be of type ${fault.schema.type}, but it is ${describeShape(fault.value)}.`;
  if (fault.kind !== 'unknown') return `update_policy needs ${name}.`;
  const known = Object.keys(fault.fields);
  const advice = speller.suggest(String(fault.path.at(-1)), known).text || ` Use ${known.join(' or ')}.`;
  return `update_policy cannot have ${name}.${advice}`;
}
