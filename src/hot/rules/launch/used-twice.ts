import { ANY_MEMBER, entryOf, itemsOf, resourceWithId, type Value } from '../../evaluate';
import { type Claim, kindOf } from '../../kinds';
import { oncePer } from '../../model';
import { type BuiltResource, sourceOf } from '../../network';
import type { ResourceInstance } from '../../stack';
import type { Path } from '../../syntax';
import { builtIn, existTogether, labelOf, rivalLabel, standsForSeveral } from '../queries/built';
import { launchRule } from '../queries/launch-rule';

/** A volume's type may let it be attached twice, and a port has a floating IP for each of its addresses. */
const LIMITS: Partial<Record<Claim, string>> = {
  device: 'A port belongs to one server or router',
  binding: 'A floating IP leads to one port',
  router: 'A subnet’s gateway address belongs to one router',
};

export const usedTwice = launchRule(
  {
    id: 'used-twice',
    summary: 'A port, floating IP or subnet is given to two resources, and can serve only one.',
  },
  function* (context, model) {
    const holders = new Map<string, BuiltResource>();
    for (const { resource, instance } of builtIn(context)) {
      for (const { claim, limit, name, steps } of claimsOf(instance)) {
        if (!model.resources.has(name)) continue;
        const holder =
          standsForSeveral(resource) && !name.includes(ANY_MEMBER) ? resource : holders.get(claim);
        if (!holder || !existTogether(holder, resource)) {
          if (!holder || !resource.mayNotExist) holders.set(claim, resource);
          continue;
        }
        const message =
          holder === resource && !standsForSeveral(resource)
            ? `${name} is already given to ${labelOf(resource)}, earlier in this list. Name another, or remove this entry.`
            : `${limit}, but ${name} is also given to ${rivalLabel(resource, holder)}. Make one for each.`;
        yield { source: sourceOf(instance, steps), message };
      }
    }
  },
);

/** The resources that an instance takes for itself. */
const claimsOf = oncePer((instance: ResourceInstance) =>
  (kindOf(instance.builtinType).slots ?? []).flatMap(({ path, claims }) => {
    const limit = claims && LIMITS[claims];
    return (limit ? valuesAt(instance.values, path, []) : []).flatMap(([steps, value]) => {
      const name = resourceWithId(value)?.join('/');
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
