import { Cannot, type Template } from '../../model';
import { at, type Data, isList } from '../../syntax';
import type { Role } from '../common/kind';
import { type End, endOf, enlist, owned, point, type Recipe } from '../common/recipe';
import { networkOf, resourceOf, sameThing, subnetsOn } from '../common/topology';

/** A parameter that a nested template uses as a network, subnet or port. */
export interface Inlet {
  readonly parameter: string;
  readonly holds: Role;
  readonly external: boolean;
  readonly isList: boolean;
}

/** A way to pass `b` for each inlet that takes it, or takes its subnet or network. The likeliest come first. */
export function passWrites(template: Template, inlets: readonly Inlet[], a: End, b: End): Recipe['write'][] {
  const givenFor = ({ parameter }: Inlet): Data | undefined => at(a.resource?.body, 'properties', parameter);
  const ways = [b, ...kinOf(template, b)].flatMap((end) =>
    inlets.filter(({ holds }) => holds === end.role).map((inlet) => ({ inlet, end })),
  );
  const open = ways.filter(({ inlet, end }) => {
    const given = givenFor(inlet);
    return !(isList(given) ? given : [given]).some((value) => sameThing(template, value, end.value));
  });
  const misfit = ({ inlet }: { inlet: Inlet }): number =>
    2 * Number(inlet.external !== (b.external ?? false)) + Number(givenFor(inlet) !== undefined);
  // If it is passed everywhere already, writing it again gives the refusal that says so.
  return (open.length > 0 ? open : ways)
    .toSorted((one, other) => misfit(one) - misfit(other))
    .map(({ inlet, end }) => (draft, from) => {
      if (from.isMember && end.role === 'port')
        throw new Cannot(`${from.name} is a group, and its members cannot share one port.`);
      return (inlet.isList ? enlist : point)(draft, owned(from), inlet.parameter, end);
    });
}

function kinOf(template: Template, { role, value }: End): End[] {
  if (role === 'network') return subnetsOn(template, value).map(endOf);
  const network = role === 'subnet' ? resourceOf(template, networkOf(template, value)) : undefined;
  return network ? [endOf(network)] : [];
}
