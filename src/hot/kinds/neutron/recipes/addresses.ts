/** These functions keep addresses, subnets and networks in agreement after an edit moves one of them. */

import { evaluatorOf } from '../../../evaluate';
import { asCall, type Draft, displayPath, EditRefused, type Resource, type Template } from '../../../model';
import { at, children, type Data, equal, type Path, startsWith, wordOf } from '../../../syntax';
import { chipFor } from '../../common/card-properties';
import { type ChangedSlot, holderOf } from '../../common/changed-slots';
import { isPlaceholderValue, listed, setReference } from '../../common/recipe';
import { withMembers } from '../../common/registry';
import { type SlotValue, slotValuesOf } from '../../common/slots';
import { floatingIpsOn, networkOf, ref, resourceOf, sameThing, subnetsOn } from '../../common/topology';
import { isInRange } from '../address-ranges';

/** The keys beside a network or subnet that ask for one address in it. */
const ADDRESS_KEYS = ['fixed_ip', 'ip_address', 'floating_ip_address', 'vip_address'];
/** The keys beside a network that choose one of its subnets. */
const SUBNET_KEYS = ['subnet', 'subnet_id', 'floating_subnet', 'neutron_subnet'];
/** The keys beside a network that list addresses, each with a subnet, an `ip_address` or both. */
const ADDRESS_LIST_KEYS = ['fixed_ips', 'external_fixed_ips'];
/** The key beside a port with which a floating IP chooses one of that port's addresses. */
const BOUND_ADDRESS_KEY = 'fixed_ip_address';

/** The values beside a slot that only make sense for the network, subnet or port that it names. */
export function addressesBeside({ data }: Template, slotValue: SlotValue): Path[] {
  const keys: Partial<Record<string, string[]>> = {
    network: [...ADDRESS_KEYS, ...SUBNET_KEYS, ...ADDRESS_LIST_KEYS],
    subnet: ADDRESS_KEYS,
    port: [BOUND_ADDRESS_KEY],
  };
  return (keys[slotValue.slot.holds] ?? [])
    .map((key) => [...holderOf(slotValue), key])
    .filter((path) => (at(data, ...path) ?? null) !== null);
}

/** Updates the addresses that depend on a changed slot. Returns a phrase for each change, for the label. */
export function adaptAddresses(draft: Draft, changed: ChangedSlot): string[] {
  const { slot, role, isInNewResource } = changed;
  if (isInNewResource || isSameValue(draft.template, changed.previous, changed.value)) return [];
  if (role === 'subnet') return moveSubnetUsers(draft, changed);
  if (slot.holds === 'port') return dropBoundAddress(draft, changed.resource, changed.value);

  const phrases = [
    ...dropForeignAddresses(draft, changed),
    ...(slot.holds === 'subnet' ? followSubnet(draft, changed) : []),
  ];
  if (role !== 'port' || !(slot.holds === 'network' || slot.holds === 'subnet')) return phrases;
  const port = ref(changed.resource);
  const hasMoved = phrases.length > 0 || changed.previous !== undefined;
  const binders = hasMoved ? floatingIpsOn(draft.template, port) : [];
  return [...phrases, ...binders.flatMap((binder) => dropBoundAddress(draft, binder, port))];
}

/** Replacing a name by a parameter with the same value does not change the network. */
function isSameValue(template: Template, previous: Data | undefined, value: Data): boolean {
  if (previous === undefined || resourceOf(template, value)) return false;
  const evaluator = evaluatorOf(template);
  const known = evaluator.value(value);
  return known !== undefined && equal(known, evaluator.value(previous));
}

/** Whether a slot named something real before, as opposed to nothing, a placeholder or a missing resource. */
function hasLeftSomething(template: Template, { previous }: ChangedSlot): boolean {
  if (previous === undefined || isPlaceholderValue(template, previous)) return false;
  return at(previous, 'get_resource') === undefined || resourceOf(template, previous) !== undefined;
}

/** A subnet, an address, or both, as one key or list entry asks for them. */
interface AddressRequest {
  readonly path: Path;
  /** The sibling key of the slot under which the request is written. */
  readonly key: string;
  readonly subnet?: Data | undefined;
  readonly address?: Data | undefined;
}

function dropForeignAddresses(draft: Draft, changed: ChangedSlot): string[] {
  const { template } = draft;
  const { slot, value, previous, guards } = changed;
  if (slot.holds !== 'network' && slot.holds !== 'subnet') return [];
  const hasLeft = hasLeftSomething(template, changed);
  const fits = (request: AddressRequest, place: Data): boolean | undefined =>
    slot.holds === 'network'
      ? fitsNetwork(template, request, place)
      : isInSubnet(template, request.address, resourceOf(template, place));
  // An address that cannot be checked is dropped if the slot named something else before. Beside an `if`,
  // only an address of the old network is dropped, because any other may belong to the other branch.
  const isForeign = (request: AddressRequest): boolean =>
    guards.length > 0
      ? fits(request, previous ?? null) === true && !fits(request, value)
      : !(fits(request, value) ?? !hasLeft);

  const foreign = addressesBeside(template, changed)
    .flatMap((path) => requestsAt(template, path, hasLeft))
    .filter(isForeign);
  const depth = holderOf(changed).length + 1;
  for (const { path } of foreign.toReversed()) draft.removeAndPrune(path, depth);

  const dropped = [...new Set(foreign.map(({ key }) => key))].map((key) => {
    const requests = foreign.filter((request) => request.key === key);
    return `${key} (${requests.map((request) => describeRequest(template, request)).join(', ')})`;
  });
  return dropped.length > 0 ? [`drops its old ${listed(dropped)}`] : [];
}

function requestsAt(template: Template, path: Path, hasLeft: boolean): AddressRequest[] {
  const key = String(path.at(-1));
  const written = at(template.data, ...path);
  if (SUBNET_KEYS.includes(key)) return [{ path, key, subnet: written }];
  if (ADDRESS_KEYS.includes(key)) return [{ path, key, address: written }];

  const entries = children(written);
  const [call] = [written, ...entries.map(([, entry]) => entry)].flatMap(
    (data) => asCall(data, template.version) ?? [],
  );
  if (call && hasLeft)
    throw new EditRefused(
      `${displayPath(path)} is computed by ${call.name}, and may hold addresses of the old network. Change both in the YAML.`,
      path,
    );
  return (call ? [] : entries).map(([index, entry]) => ({
    path: [...path, index],
    key,
    subnet: at(entry, 'subnet') ?? at(entry, 'subnet_id'),
    address: at(entry, 'ip_address'),
  }));
}

/** Whether the requested subnet or address is on a network. Undefined if the template does not tell. */
function fitsNetwork(
  template: Template,
  { subnet, address }: AddressRequest,
  network: Data,
): boolean | undefined {
  const made = resourceOf(template, network);
  const knowsAllSubnets = made !== undefined && at(made.body, 'external_id') === undefined;
  if (subnet !== undefined) {
    const home = networkOf(template, subnet);
    if (home !== undefined && !isPlaceholderValue(template, home)) return sameThing(template, home, network);
    return knowsAllSubnets && !resourceOf(template, subnet) ? false : undefined;
  }
  const answers = subnetsOn(template, network).map((candidate) => isInSubnet(template, address, candidate));
  if (answers.includes(true)) return true;
  return knowsAllSubnets && answers.length > 0 && !answers.includes(undefined) ? false : undefined;
}

function isInSubnet(
  template: Template,
  address: Data | undefined,
  subnet: Resource | undefined,
): boolean | undefined {
  const evaluator = evaluatorOf(template);
  return isInRange(evaluator.value(address), evaluator.value(at(subnet?.body, 'properties', 'cidr')));
}

/** Describes a request as it is written, so that a hidden parameter's value never gets into a label. */
function describeRequest(template: Template, { subnet, address }: AddressRequest): string {
  const parts = [address, subnet].flatMap((value) => (value === undefined ? [] : describe(template, value)));
  return parts.join(' in ') || 'an empty entry';
}

function describe(template: Template, value: Data): string {
  const call = asCall(value, template.version);
  if (call?.name === 'get_param') return `$${wordOf(at(call.args, 0) ?? call.args)}`;
  return resourceOf(template, value)?.name ?? chipFor(evaluatorOf(template), value)?.text ?? 'computed';
}

/** The network that is written beside a subnet has to be that subnet's own. */
function followSubnet(draft: Draft, changed: ChangedSlot): string[] {
  const { template } = draft;
  const { resource, definition, role, value, previous, guards } = changed;
  const home = networkOf(template, value);
  const network = slotValuesOf(template, definition).find(
    (other) =>
      other.slot.holds === 'network' &&
      startsWith(changed.path, holderOf(other)) &&
      // Other types may name a network that has nothing to do with their subnet.
      (role !== 'other' || sameThing(template, other.value, networkOf(template, previous))),
  );
  if (home === undefined || !network || sameThing(template, network.value, home)) return [];
  if (guards.length + network.guards.length > 0) return [];
  setReference(draft, network.path, home);
  return [
    `moves ${resource.name} to ${describe(template, home)}`,
    ...dropForeignAddresses(draft, { ...changed, ...network, value: home, previous: network.value }),
  ];
}

/** A floating IP can only be bound to an address that its port has. */
function dropBoundAddress(draft: Draft, binder: Resource, portValue: Data): string[] {
  const { template } = draft;
  const path = [...binder.path, 'properties', BOUND_ADDRESS_KEY];
  const address = draft.get(path) ?? undefined;
  const port = resourceOf(template, portValue);
  if (address === undefined || (port && at(address, 'get_attr', 0) === port.name)) return [];
  const requested = children(at(port?.body, 'properties', 'fixed_ips'));
  if (requested.some(([, entry]) => equal(at(entry, 'ip_address'), address))) return [];
  if (at(draft.original.data, ...binder.path, 'properties', 'port_id') === undefined) return [];
  draft.remove(path);
  return [`drops ${BOUND_ADDRESS_KEY} (${describe(template, address)}) from ${binder.name}`];
}

/** When a subnet moves to another network, whatever has an address in it moves too. */
function moveSubnetUsers(draft: Draft, { resource: subnet, previous, value }: ChangedSlot): string[] {
  const { template } = draft;
  const isInMovedSubnet = (request: AddressRequest): boolean =>
    request.subnet === undefined
      ? isInSubnet(template, request.address, subnet) === true
      : sameThing(template, request.subnet, ref(subnet));

  const followers = new Set<string>();
  for (const resource of template.resources.values()) {
    const slotValues = withMembers(resource).flatMap((definition) => slotValuesOf(template, definition));
    for (const network of slotValues) {
      if (network.slot.holds !== 'network' || !sameThing(template, network.value, previous)) continue;
      const requests = addressesBeside(template, network).flatMap((path) =>
        requestsAt(template, path, false),
      );
      // These also cover subnets inside `if` and `repeat`, and those of the types that have no card of their own.
      const subnets = slotValues
        .filter(({ slot, path }) => slot.holds === 'subnet' && startsWith(path, holderOf(network)))
        .map(({ value: named }) => sameThing(template, named, ref(subnet)));
      if (!subnets.includes(true) && !requests.some(isInMovedSubnet)) continue;
      const listEntries = requests.filter(({ key }) => ADDRESS_LIST_KEYS.includes(key));
      const staysBehind = (request: AddressRequest): boolean =>
        request.subnet === undefined && isInSubnet(template, request.address, subnet) === false;
      if (subnets.includes(false) || listEntries.some(staysBehind))
        throw new EditRefused(
          `${resource.name} has addresses in ${subnet.name} and in another subnet of its network.`,
        );
      setReference(draft, network.path, value);
      followers.add(resource.name);
    }
  }
  return followers.size > 0 ? [`moves ${listed([...followers])} with it`] : [];
}
