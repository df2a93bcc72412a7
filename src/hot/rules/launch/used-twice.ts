import { entryOf, itemsOf, type Value } from '../../evaluate';
import { type Claim, kindOf } from '../../kinds';
import { oncePer } from '../../model';
import type { Path } from '../../syntax';
import type { CheckedResource } from '../context';
import { activeInstances, hasCopies, isCertain, valuesOf } from '../queries/resources';
import type { Rule } from '../rule';

/** A volume's type may let it be attached twice, and a port has a floating IP for each of its addresses. */
const LIMITS: Partial<Record<Claim, string>> = {
  device: 'A port belongs to one server or router',
  binding: 'A floating IP leads to one port',
  router: 'A subnet’s gateway address belongs to one router',
};

export const usedTwice: Rule = {
  id: 'used-twice',
  summary: 'A port, floating IP or subnet is given to two resources, and can serve only one.',
  *check(context) {
    const holders = new Map<string, string>();
    for (const instance of activeInstances(context).filter(isCertain)) {
      for (const { claim, limit, name, steps } of claimsOf(instance)) {
        if (!context.resources.has(name)) continue;
        const rival = hasCopies(context, instance) ? 'every member of the group' : holders.get(claim);
        if (rival === undefined) holders.set(claim, instance.resource);
        else {
          const message = `${limit}, but ${name} is also given to ${rival}. Make one for each.`;
          yield { severity: 'warning', message, path: instance.pathOf(steps) };
        }
      }
    }
  },
};

/** The resources that an instance takes for itself. */
const claimsOf = oncePer((instance: CheckedResource) =>
  (kindOf(instance.builtinType).slots ?? []).flatMap(({ path, claims }) => {
    const limit = claims && LIMITS[claims];
    return (limit ? valuesAt(valuesOf(instance), path, []) : []).flatMap(([steps, value]) => {
      const name = instance.resolved.stack.pathWithId(value)?.join('/');
      return name === undefined ? [] : { claim: `${claims} ${name}`, limit, name, steps };
    });
  }),
);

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
