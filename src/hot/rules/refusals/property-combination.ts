import type { PropertyError } from '../../kinds/checks';
import { isObjectionDropped } from '../../kinds/newer-checks';
import type { CheckedResource } from '../context';
import { perResource } from '../queries/per-resource';
import { errorIf, type Finding, type Rule } from '../rule';
import { BEFORE_CREATION } from '../wording';

export const propertyCombination: Rule = {
  id: 'property-combination',
  summary: 'Properties that exclude or need each other.',
  check: perResource(function* (instance): Iterable<Finding> {
    for (const fault of instance.faults) {
      if (fault.kind !== 'renamed') continue;
      const message = `${fault.path.at(-1)} and ${fault.to} are two names for one property. Remove one.`;
      yield { severity: errorIf(fault.isRefused), message, path: instance.pathOf(fault.path), onKey: true };
    }
    for (const objection of instance.checkLevel === 'none' ? [] : (instance.verdict?.objections ?? [])) {
      if (isObjectionDropped(instance.builtinType, instance.validated?.values ?? {}, objection)) continue;
      const message = holdsLater(instance, objection)
        ? objection.message
        : `${objection.message} ${BEFORE_CREATION}`;
      yield { severity: 'error', message, path: instance.pathOf(objection.path), onKey: true };
    }
  }),
};

function holdsLater(instance: CheckedResource, { message }: PropertyError): boolean {
  return (
    instance.judge(instance.properties)?.objections.some((objection) => objection.message === message) ?? true
  );
}
