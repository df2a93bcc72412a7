import { at, formatPath } from '../../syntax';
import { errorIf, type Rule } from '../rule';
import { replaceFix } from '../suggest';
import { describeValue } from '../wording';

export const propertyValue: Rule = {
  id: 'property-value',
  summary: 'A property’s value breaks one of its constraints.',
  *check(subject) {
    for (const instance of subject.instances) {
      for (const fault of instance.faults) {
        if (fault.kind !== 'constraint') continue;
        const { value, must, schema } = fault;
        const path = instance.pathOf(fault.path);
        const isWritten = typeof value === 'string' && at(subject.template.data, ...path) === value;
        const choices = schema.allowed?.filter((choice) => typeof choice === 'string') ?? [];
        yield {
          severity: errorIf(fault.isRefused),
          message: `${formatPath(fault.path)} must ${must}, but it is ${describeValue(subject, instance, fault.path, value)}.`,
          path,
          fix: isWritten ? replaceFix(path, subject.speller.suggest(value, choices)) : undefined,
        };
      }
    }
  },
};
