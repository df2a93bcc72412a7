import { MASK } from '../../evaluate';
import { formatPath } from '../../syntax';
import { errorIf, type Rule } from '../rule';

export const missingProperty: Rule = {
  id: 'missing-property',
  summary: 'A required property, or a nested template’s parameter without a default, is not set.',
  *check({ instances }) {
    for (const instance of instances) {
      for (const { kind, path, isRefused } of instance.faults) {
        if (kind !== 'missing') continue;
        const [name, parent] = [instance.hasOutsideChild ? MASK : path.at(-1), path.slice(0, -1)];
        const holder = parent.length > 0 ? formatPath(parent) : instance.label;
        const message = instance.child
          ? `${holder} needs the property ${name}, since ${instance.type} gives it no default. Set it here or in parameter_defaults.`
          : `${holder} needs the property ${name}.`;
        yield { severity: errorIf(isRefused), message, path: instance.pathOf(parent), onKey: true };
      }
    }
  },
};
