import { EditRefused, type Template } from '../../model';
import { at, type Data, isList } from '../../syntax';
import type { Role } from '../common/kind';
import {
  appendTarget,
  endOf,
  hasType,
  type Recipe,
  resourceAt,
  setTarget,
  type WireEnd,
} from '../common/recipe';
import { nounFor } from '../common/registry';
import { networkOf, resourceOf, sameThing, subnetsOn } from '../common/topology';

/** A parameter that a nested template uses to name a resource. */
export interface NestedSlot {
  readonly parameter: string;
  readonly holds: Role;
  /** The types that fit, where the role does not tell. */
  readonly types?: readonly string[] | undefined;
  readonly external: boolean;
  readonly isList: boolean;
}

const UNSHARED: readonly Role[] = ['port', 'volume', 'floating-ip'];

/** One write for each parameter that takes `b`, or `b`'s subnet or network. The likeliest comes first. */
export function passWrites(
  template: Template,
  nestedSlots: readonly NestedSlot[],
  a: WireEnd,
  b: WireEnd,
): Recipe['write'][] {
  const givenFor = ({ parameter }: NestedSlot): Data | undefined =>
    at(a.resource?.body, 'properties', parameter);
  const ways = [b, ...subnetsOrNetworkOf(template, b)].flatMap((end) =>
    nestedSlots
      .filter(({ holds, types }) => (types ? types.some((type) => hasType(end, type)) : holds === end.role))
      .map((nestedSlot) => ({ nestedSlot, end })),
  );
  const open = ways.filter(({ nestedSlot, end }) => {
    const given = givenFor(nestedSlot);
    return !(isList(given) ? given : [given]).some((value) => sameThing(template, value, end.value));
  });
  const misfit = ({ nestedSlot }: { nestedSlot: NestedSlot }): number =>
    2 * Number(nestedSlot.external !== (b.external ?? false)) + Number(givenFor(nestedSlot) !== undefined);
  // If every parameter has the value already, writing it again throws `AlreadyConnected`.
  return (open.length > 0 ? open : ways)
    .toSorted((one, other) => misfit(one) - misfit(other))
    .map(({ nestedSlot, end }) => (draft, from) => {
      if (from.isMember && UNSHARED.includes(end.role))
        throw new EditRefused(
          `${from.name} is a group, and its members cannot share one ${nounFor(end.role)}.`,
        );
      return (nestedSlot.isList ? appendTarget : setTarget)(
        draft,
        resourceAt(from),
        nestedSlot.parameter,
        end,
      );
    });
}

function subnetsOrNetworkOf(template: Template, { role, value }: WireEnd): WireEnd[] {
  if (role === 'network') return subnetsOn(template, value).map(endOf);
  const network = role === 'subnet' ? resourceOf(template, networkOf(template, value)) : undefined;
  return network ? [endOf(network)] : [];
}
