import { pythonEquals } from '../../evaluate';
import { at, type Data, formatPath, isList, type Path } from '../../syntax';
import { errorIf, type Rule } from '../rule';
import { replaceFix } from '../suggest';
import { describeValue } from '../wording';

export const propertyValue: Rule = {
  id: 'property-value',
  summary: 'A property’s value breaks one of its constraints.',
  *check(context) {
    for (const instance of context.instances) {
      for (const fault of instance.faults) {
        if (fault.kind !== 'constraint') continue;
        const { schema } = fault;
        const [steps, value] = culprit(fault.path, fault.value, schema.allowed);
        const path = instance.pathOf(steps);
        const isWritten = typeof value === 'string' && at(context.template.data, ...path) === value;
        // The values that a nested template allows for a hidden parameter include the secret itself.
        const isSecret = instance.child !== undefined && instance.resolved.isSecret(steps);
        const hidesRule = instance.hasOutsideChild || (isSecret && schema.allowed !== undefined);
        const must = hidesRule ? `meet the constraints in ${instance.type}` : fault.must;
        const choices = schema.allowed?.filter((choice) => typeof choice === 'string') ?? [];
        const suggestion = isWritten && !hidesRule ? context.speller.suggest(value, choices) : { text: '' };
        yield {
          severity: errorIf(fault.isRefused),
          message: `${formatPath(steps)} must ${must}, but it is ${describeValue(instance, steps, value)}.${suggestion.text}`,
          path,
          fix: replaceFix(path, suggestion),
        };
      }
    }
  },
};

/** A list's allowed values apply to each item, so the first item outside them is what is wrong. */
function culprit(steps: Path, value: Data, allowed: readonly Data[] | undefined): [Path, Data] {
  if (!allowed || !isList(value)) return [steps, value];
  const index = value.findIndex((item) => !allowed.some((each) => pythonEquals(item, each)));
  return index < 0 ? [steps, value] : [[...steps, index], value[index] ?? null];
}
