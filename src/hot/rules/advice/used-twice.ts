import { entryOf, itemsOf, type Value } from '../../evaluate';
import { type Claim, kindOf } from '../../kinds';
import type { Path } from '../../syntax';
import type { Rule } from '../rule';
import { activeInstances, hasCopies, isCertain, resourceWithId, valuesOf } from './survey/resources';

/** A volume's type may let it be attached twice, and a port has a floating IP for each of its addresses. */
const LIMITS: Partial<Record<Claim, string>> = {
  device: 'A port belongs to one server or router',
  binding: 'A floating IP leads to one port',
  router: 'A subnet’s gateway address belongs to one router',
};

export const usedTwice: Rule = {
  id: 'used-twice',
  summary: 'A port, floating IP or subnet is given to two resources, and can serve only one.',
  *check(subject) {
    const holders = new Map<string, string>();
    for (const instance of activeInstances(subject).filter(isCertain)) {
      for (const { path, claims } of kindOf(instance.builtinType).slots ?? []) {
        const limit = claims && LIMITS[claims];
        for (const [steps, value] of limit ? valuesAt(valuesOf(instance), path, []) : []) {
          const claimed = resourceWithId(subject, value);
          if (!claimed) continue;
          const claim = `${claims} ${claimed.name}`;
          const rival = hasCopies(subject, instance) ? 'every member of the group' : holders.get(claim);
          if (rival === undefined) holders.set(claim, instance.resource);
          else {
            const message = `${limit}, but ${claimed.name} is also given to ${rival}. Make one for each.`;
            yield { severity: 'warning', message, path: instance.pathOf(steps) };
          }
        }
      }
    }
  },
};

function valuesAt(
  value: Value | undefined,
  [key, ...rest]: readonly string[],
  steps: Path,
): [Path, Value | undefined][] {
  if (key === undefined) return [[steps, value]];
  return key === '*'
    ? itemsOf(value).flatMap((item, index) => valuesAt(item, rest, [...steps, index]))
    : valuesAt(entryOf(value, key), rest, [...steps, key]);
}
