import { type Draft, EditRefused, type Resource, referencesFrom, type Template } from '../../model';
import { at, children, type Data, isList } from '../../syntax';
import { addLink } from '../common/links';
import {
  AlreadyConnected,
  addedSince,
  endOf,
  isUnset,
  listed,
  type Recipe,
  resourceAt,
  setTarget,
  type WireEnd,
} from '../common/recipe';
import { kindOf, typeFor } from '../common/registry';
import { namedAs } from '../common/slots';
import { namedResources, networkOf, ref, referrersOf, resourceOf, sameThing } from '../common/topology';
import { addPort, awaitsNetwork, securityGroupsNote } from '../neutron/recipes/ports';
import { attachmentAddress, type MemberAddress, portAddress } from './member-address';
import { balancerOf, memberPortFor, membersOf, poolsOf } from './queries';

export const MEMBER_RECIPES: readonly Recipe[] = [
  {
    between: [['pool-member'], ['pool']],
    write: (draft, member, pool) => setTarget(draft, resourceAt(member), 'pool', pool),
  },
  {
    between: [['pool-member'], ['subnet']],
    write: (draft, member, subnet) => setTarget(draft, resourceAt(member), 'subnet', subnet),
  },
  {
    between: [['pool-member'], ['server', 'port']],
    write: (draft, member, host) =>
      isSingle(member) && isSingle(host) ? pointAt(draft, resourceAt(member), resourceAt(host)) : undefined,
  },
  {
    between: [['pool'], ['server', 'port']],
    write: (draft, pool, host) =>
      isSingle(pool) && isSingle(host) ? addMember(draft, resourceAt(pool), resourceAt(host)) : undefined,
  },
  {
    between: [['load-balancer'], ['server']],
    write(draft, balancer, server) {
      const [pool, ...others] = poolsOf(draft.template, balancer.value);
      if (!pool || !isSingle(server)) return undefined;
      if (others.length > 0)
        throw new EditRefused(`${balancer.name} has several pools. Wire ${server.name} to one of them.`);
      return addMember(draft, pool, resourceAt(server));
    },
  },
];

/** The address of a stand-in cannot be read, and a group has many. */
function isSingle({ resource, isMember }: WireEnd): boolean {
  return resource !== undefined && !isMember;
}

/** Makes a server or port a member of a pool. A member that still lacks its address is completed instead. */
function addMember(draft: Draft, pool: Resource, host: Resource): string {
  const { template } = draft;
  const members = membersOf(template, pool);
  if (members.some((member) => readsAddressOf(template, member, host)))
    throw new AlreadyConnected(host, pool);
  const unfinished = members.find((member) => isUnset(draft, member, 'address'));
  if (unfinished) return pointAt(draft, unfinished, host);

  const note = ensureNetwork(draft, host, pool);
  const { address, subnet } = addressOf(draft.template, draft.resource(host.name), pool);
  const properties = {
    pool: ref(pool),
    address,
    protocol_port: memberPortFor(template, pool),
    ...(subnet === undefined ? {} : { subnet }),
  };
  const ends = [endOf(host), endOf(pool)];
  const member = addLink(draft, typeFor('pool-member'), `${host.name}_member`, properties, ends);
  return `${note}Adds pool member ${member.name} to ${pool.name}`;
}

function pointAt(draft: Draft, member: Resource, host: Resource): string {
  const { template } = draft;
  if (readsAddressOf(template, member, host)) throw new AlreadyConnected(member, host);
  const [pool] = namedResources(template, member, 'pool');
  const note = ensureNetwork(draft, host, pool);
  const { address, subnet } = addressOf(draft.template, draft.resource(host.name), pool);
  const wasUnset = isUnset(draft, member, 'address');
  const label = setTarget(draft, member, 'address', {
    role: 'other',
    name: `the address of ${host.name}`,
    value: address,
  });
  if (subnet !== undefined) {
    draft.setProperty(member, 'subnet', subnet);
  } else if (!wasUnset && draft.property(member, 'subnet') !== undefined) {
    draft.remove(draft.propertyPath(member, 'subnet'));
    return `${note}${label}, and drops its old subnet`;
  }
  return note + label;
}

/** Whether a member's address is read from a server or port, or from the port or server that goes with it. */
function readsAddressOf(template: Template, member: Resource, host: Resource): boolean {
  const servers = referrersOf(template, 'server', 'port', ref(host));
  const names = [host, ...namedResources(template, host, 'port'), ...servers].map(({ name }) => name);
  return referencesFrom(template, 'resources', member.name).some(
    ({ to, name = '', path }) => to === 'resources' && path[3] === 'address' && names.includes(name),
  );
}

function vipSubnetOf(template: Template, pool: Resource | undefined): Data | undefined {
  const balancer = pool && resourceOf(template, balancerOf(template, pool));
  return balancer && namedAs(template, balancer, 'subnet')[0];
}

/** Gives a server that is on no network a port beside the balancer. Returns a sentence for the label if it does. */
function ensureNetwork(draft: Draft, host: Resource, pool: Resource | undefined): string {
  const { template } = draft;
  if (kindOf(host.type).role !== 'server') return '';
  if (children(draft.property(host, 'networks')).length > 0 && !awaitsNetwork(draft, host)) return '';
  const subnet = resourceOf(template, vipSubnetOf(template, pool));
  if (!subnet || networkOf(template, ref(subnet)) === undefined) return '';
  const note = securityGroupsNote(draft, endOf(host));
  addPort(draft, endOf(host), endOf(subnet));
  return `Adds ${listed(addedSince(template, draft))}${note}. `;
}

/** Of a server's addresses, the one in the balancer's subnet is preferred, because the balancer is already on it. */
function addressOf(template: Template, host: Resource, pool: Resource | undefined): MemberAddress {
  if (kindOf(host.type).role === 'port') return portAddress(template, host);
  const networks = at(host.body, 'properties', 'networks') ?? [];
  if (!isList(networks) || networks.some((entry) => at(entry, 'if') !== undefined))
    throw new EditRefused(`The networks of ${host.name} are computed. Wire one of its ports instead.`);
  const addresses = networks.flatMap((entry) => attachmentAddress(template, host, entry) ?? []);
  const vipSubnet = vipSubnetOf(template, pool);
  const best = addresses.find(({ subnet }) => sameThing(template, subnet, vipSubnet)) ?? addresses[0];
  return best ?? { address: { get_attr: [host.name, 'first_address'] }, subnet: undefined };
}
