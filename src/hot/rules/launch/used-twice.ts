import { ANY_MEMBER, resourceWithId } from '../../evaluate';
import { type Claim, kindOf, nounFor } from '../../kinds';
import { nounForType, UNIQUE_PROPERTIES } from '../../kinds/id-properties';
import { oncePer } from '../../model';
import { type BuiltResource, type NetworkModel, sourceOf, type Trunk, thingNamedBy } from '../../network';
import type { ResourceInstance } from '../../stack';
import type { Path } from '../../syntax';
import { beneath, builtIn, existTogether, labelOf, rivalLabel, standsForSeveral } from '../queries/built';
import { valuesAt } from '../queries/id-uses';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { identityOf, isSet } from '../queries/resources';

/** A port has a floating IP for each of its addresses, so that claim has no limit here. */
const LIMITS: Partial<Record<Claim, string>> = {
  device: 'A port belongs to one server or router',
  binding: 'A floating IP leads to one port',
  router: 'A subnet’s gateway address belongs to one router',
  attachment: 'A volume of an ordinary type is attached to one server',
};

/** Something that a resource takes for itself. */
interface Taken {
  /** Equal for claims that exclude each other. */
  readonly claim: string;
  readonly limit: string;
  /** For the message: the resource's path, or else words such as "this port". */
  readonly name: string;
  readonly steps: Path;
  /** For a volume, its path. */
  readonly volume?: readonly string[] | undefined;
}

export const usedTwice = launchRule(
  { id: 'used-twice', summary: 'Something is given to two resources, and can serve only one.' },
  function* (context, model) {
    const holders = new Map<string, BuiltResource>();
    for (const { resource, instance } of builtIn(context)) {
      for (const { claim, limit, name, steps, volume } of [
        ...claimsOf(instance),
        ...uniqueValuesOf(instance),
      ]) {
        const isShared = standsForSeveral(resource) && !name.includes(ANY_MEMBER);
        const holder = isShared ? resource : holders.get(claim);
        if (!holder || !existTogether(holder, resource)) {
          if (!holder || !resource.mayNotExist) holders.set(claim, resource);
          continue;
        }
        if (volume && mayBeShared(context.top.find(volume))) continue;
        const message =
          holder === resource && !isShared
            ? `Earlier in this list, ${name} is already given to ${labelOf(resource)}. Name another, or remove this entry.`
            : `${limit}, but ${name} is also given to ${rivalLabel(resource, holder)}. Make one for each.`;
        yield { source: sourceOf(instance, steps), message };
      }
    }
    yield* trunkFaults(model);
  },
);

const claimsOf = oncePer((instance: ResourceInstance): Taken[] =>
  (kindOf(instance.builtinType).slots ?? []).flatMap(({ path, claims, holds }) => {
    const limit = claims && LIMITS[claims];
    if (!limit) return [];
    return valuesAt(instance.values, path).flatMap(([steps, value]) => {
      const [identity, target] = [identityOf(value), resourceWithId(value)];
      // A volume outside the stack may be of any type.
      if (identity === undefined || (holds === 'volume' && !target)) return [];
      const mayBeNamed = target && !instance.stack.find(target)?.stack.secrets.isOutside;
      const name = mayBeNamed ? target.join('/') : `this ${nounFor(holds)}`;
      return {
        claim: `${claims} ${identity}`,
        limit,
        name,
        steps,
        volume: holds === 'volume' ? target : undefined,
      };
    });
  }),
);

const uniqueValuesOf = oncePer(({ builtinType = '', values }: ResourceInstance): Taken[] => {
  const properties = UNIQUE_PROPERTIES.get(builtinType);
  const identities = properties?.map((name) => identityOf(values[name]));
  if (!properties || !identities || identities.includes(undefined)) return [];
  const [property] = properties;
  const limit = `Each ${nounForType(builtinType)} needs its own ${property}`;
  return [{ claim: JSON.stringify([builtinType, identities]), limit, name: 'this one', steps: [property] }];
});

/** A volume's type may let it be attached to several servers. */
function mayBeShared(volume: ResourceInstance | undefined): boolean {
  if (!volume || volume.isExternal || kindOf(volume.builtinType).role !== 'volume') return true;
  const { multiattach, volume_type, source_volid, snapshot_id, backup_id } = volume.values;
  return multiattach !== false || [volume_type, source_volid, snapshot_id, backup_id].some(isSet);
}

/** A server takes a trunk's parent port, but a subport belongs to the trunk alone. */
function* trunkFaults(model: NetworkModel): Iterable<LaunchFault> {
  const holders = new Map<string, Trunk>();
  for (const trunk of model.trunks.values()) {
    const parent = { port: trunk.parent, source: beneath(trunk.source, 'properties', 'port') };
    for (const use of [parent, ...trunk.subports.items]) {
      const port = thingNamedBy(use.port, model.ports);
      if (!port || trunk.mayNotExist) continue;
      const device = use === parent ? undefined : thingNamedBy(port.device, model.resources);
      const rival = device ?? holders.get(port.key);
      holders.set(port.key, trunk);
      if (rival)
        yield {
          source: use.source,
          message: `${labelOf(port)} is also given to ${rivalLabel(trunk, rival)}, and a trunk shares only its parent port, with one server. Make another port.`,
        };
    }
  }
}
