/** Finds where an update takes something that an old resource has not let go yet, or deletes a subnet that is in use. */
import { isKnown, pythonJson, resourceWithId, type Value } from '../evaluate';
import { kindOf } from '../kinds';
import { isInRange } from '../kinds/neutron/address-ranges';
import type { Holding } from '../kinds/updates';
import { groupBy } from '../model';
import type { ComparedResource } from './compared-resource';
import { resourcesOf } from './contents';
import { dataLossOf } from './data-loss';
import type { UpdateSide } from './side';
import { type Timing, timingOf } from './timing';

export interface Clash {
  /** Where the update stops. It is from before the update if it is a deletion that fails. */
  readonly resource: ComparedResource;
  readonly isSure: boolean;
  /** The reason, as a clause. */
  readonly because: string;
}

interface Held {
  readonly resource: ComparedResource;
  readonly holding: Holding;
}

/** One thing that an old resource has, and that another has after the update. */
interface Handover {
  readonly holder: Held;
  readonly taker: Held;
  readonly isSure: boolean;
}

export function clashesIn(before: UpdateSide, after: UpdateSide): Clash[] {
  const [old = [], now = []] = [before, after].map(({ root }) => resourcesOf(root).flatMap(withAllInside));
  return [...takenTooEarly(handovers(old, now, after), after), ...subnetsInUse(old, after)];
}

function withAllInside(resource: ComparedResource): ComparedResource[] {
  return resource.instance.isExternal
    ? []
    : [resource, ...resourcesOf(resource.contents).flatMap(withAllInside)];
}

function holdingsOf(resource: ComparedResource): readonly Holding[] {
  return resource.rules.holds?.(resource.values, resource.side.propertiesOf) ?? [];
}

/** Returns the resource that an old one stays as, unless it is deleted or may be replaced. */
function keptAs(old: ComparedResource, after: UpdateSide): ComparedResource | undefined {
  const resource = after.find(old.instance.path);
  return resource?.previous === old && resource.verdict.identity === 'kept' ? resource : undefined;
}

/** Undefined if it is not known whether a holding from before the update is of the same thing as one from after it. */
function isSame({ comparer }: UpdateSide, earlier: Holding, later: Holding): boolean | undefined {
  const differs = earlier.kind !== later.kind || comparer.differs(earlier.key, later.key);
  if (differs) return false;
  const [one, other] = [earlier.extent, later.extent];
  const overlaps =
    !one ||
    !other ||
    comparer.differs(one.value, other.value) === false ||
    one.overlaps(one.value, other.value);
  return overlaps && (differs === false || undefined);
}

function newlyHeldBy(resource: ComparedResource): Held[] {
  const { previous, verdict, side } = resource;
  if (verdict.findings.length === 0) return [];
  const had = previous && verdict.identity === 'kept' ? holdingsOf(previous) : [];
  return holdingsOf(resource)
    .filter((holding) => had.every((each) => isSame(side, each, holding) === false))
    .map((holding) => ({ resource, holding }));
}

function givenUpBy(resource: ComparedResource, after: UpdateSide): Held[] {
  const kept = keptAs(resource, after);
  if (kept?.verdict.findings.length === 0) return [];
  const has = kept ? holdingsOf(kept) : [];
  return holdingsOf(resource)
    .filter((holding) => has.every((each) => isSame(after, holding, each) === false))
    .map((holding) => ({ resource, holding }));
}

function handovers(
  old: readonly ComparedResource[],
  now: readonly ComparedResource[],
  after: UpdateSide,
): Handover[] {
  const taken = now.flatMap(newlyHeldBy);
  const givenUp = taken.length > 0 ? old.flatMap((resource) => givenUpBy(resource, after)) : [];
  const [byKey, byPath] = [groupBy(givenUp, indexKeyOf), groupBy(givenUp, pathOf)];
  return taken.flatMap((taker) => {
    // A value that is not known is suspected only of being what the resource itself had.
    const own = byPath.get(pathOf(taker)) ?? [];
    return [...new Set([...own, ...(byKey.get(indexKeyOf(taker)) ?? [])])].flatMap((holder) => {
      const same = isSame(after, holder.holding, taker.holding);
      return (same ?? own.includes(holder)) ? { holder, taker, isSure: same === true } : [];
    });
  });
}

function takenTooEarly(all: readonly Handover[], after: UpdateSide): Clash[] {
  const pairs = new Set(all.map(({ holder, taker }) => `${pathOf(holder)} ${pathOf(taker)}`));
  return all.flatMap(({ holder, taker, isSure }) => {
    const { resource: old, holding } = holder;
    const timing = timingOf(old, taker.resource, holding.isFreedFirst === true);
    if (timing === 'in-time') return [];
    const isReplacement = pathOf(holder) === pathOf(taker);
    const isSwap =
      keptAs(old, after) !== undefined &&
      taker.resource.verdict.identity === 'kept' &&
      pairs.has(`${pathOf(taker)} ${pathOf(holder)}`);
    const order = isSwap
      ? 'neither can go first'
      : isReplacement && timing === 'too-late'
        ? 'Heat creates the new one first'
        : ORDER[timing];
    const refusal = holding.refusal(
      isReplacement ? 'the old one' : old.label,
      old.side.resourceWithId(holding.key[0])?.label,
    );
    return {
      resource: taker.resource,
      isSure:
        isSure && (timing !== 'race' || isSwap) && isSettled(old, after) && isSettled(taker.resource, after),
      because: `${order}, and ${refusal}`,
    };
  });
}

/** Whether it is sure that a resource exists, and whether the update replaces it. */
function isSettled({ condition, instance }: ComparedResource, after: UpdateSide): boolean {
  return condition === true && after.find(instance.path)?.verdict.identity !== 'doubtful';
}

const ORDER: Readonly<Record<Exclude<Timing, 'in-time'>, string>> = {
  'too-late': 'Heat has to do this first',
  race: 'Heat may do this first',
  never: 'deletion_policy is Retain',
};

function pathOf({ resource }: Held): string {
  return resource.instance.path.join('/');
}

/** Equal for all holdings that may be the same, so that each is compared with few others. */
function indexKeyOf({ holding: { kind, key } }: Held): string {
  const nameOf = (part: Value): string =>
    resourceWithId(part)?.join('/') ?? (isKnown(part) ? pythonJson(part, 'as written') : '');
  return [kind, ...key.map(nameOf)].join(' ');
}

/** A port that names no subnet keeps its address, which keeps Neutron from deleting the subnet that gave it. */
function subnetsInUse(old: readonly ComparedResource[], after: UpdateSide): Clash[] {
  const { differs } = after.comparer;
  const subnets = old.filter(({ builtinType }) => kindOf(builtinType).role === 'subnet');
  const going = subnets.filter((subnet) => !keptAs(subnet, after) && !dataLossOf(subnet).isRetained);
  if (going.length === 0) return [];
  const networkKeyOf = (network: Value | undefined): string | undefined =>
    typeof network === 'string' ? network : resourceWithId(network)?.join('/');
  const uses = old.flatMap((resource) => {
    const successor = after.find(resource.instance.path);
    const later = successor?.rules.addressedOn?.(successor.values) ?? [];
    return (resource.rules.addressedOn?.(resource.values) ?? []).flatMap((use) =>
      later.some(
        ({ network, address }) =>
          differs([use.network, use.address ?? null], [network, address ?? null]) === false,
      )
        ? { ...use, resource, isKept: keptAs(resource, after) !== undefined }
        : [],
    );
  });
  const usesOn = groupBy(uses, ({ network }) => networkKeyOf(network));
  const subnetsOn = groupBy(subnets, ({ values }) => networkKeyOf(values.network));

  return going.flatMap((subnet): Clash[] => {
    const { network, cidr } = subnet.values;
    const key = networkKeyOf(network) ?? '';
    // A network outside the stack may have other subnets.
    const isOnlyOne = typeof network !== 'string' && subnetsOn.get(key)?.length === 1;
    const users = (usesOn.get(key) ?? []).flatMap(({ resource, address, isKept }) => {
      const isHere =
        address === undefined
          ? isOnlyOne || undefined
          : isKnown(address) && typeof cidr === 'string'
            ? isInRange(address, cidr)
            : undefined;
      return isHere === false
        ? []
        : { resource, isSure: isHere === true && isKept && resource.condition === true };
    });
    const user = users.find(({ isSure }) => isSure) ?? users[0];
    if (!user) return [];
    const successor = after.find(subnet.instance.path);
    return [
      {
        resource: successor ?? subnet,
        isSure: user.isSure && isSettled(subnet, after),
        because: `${user.resource.label} names no subnet and so ${user.isSure ? 'keeps its' : 'may have an'} address in the old one, which Neutron then cannot delete`,
      },
    ];
  });
}
