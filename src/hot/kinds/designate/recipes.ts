import { evaluatorOf } from '../../evaluate';
import { type Draft, EditRefused, type Resource, type Template } from '../../model';
import { at, type Data, wordOf } from '../../syntax';
import { appendTarget, isUnset, type Recipe, resourceAt, setTarget, type WireEnd } from '../common/recipe';
import { kindOf } from '../common/registry';
import { namedAs, slotValuesOf } from '../common/slots';
import {
  floatingIpsOn,
  namedResources,
  ref,
  referrersOf,
  resourceOf,
  subnetsOfPort,
} from '../common/topology';

export const DESIGNATE_RECIPES: readonly Recipe[] = [
  {
    between: [['record-set'], ['dns-zone']],
    write: (draft, recordSet, zone) => setTarget(draft, resourceAt(recordSet), 'zone', zone),
  },
  {
    between: [['record-set'], ['floating-ip']],
    write: (draft, recordSet, { resource }) => resource && addFloatingAddress(draft, recordSet, resource),
  },
  // A name in DNS is mostly for clients outside, so a server's floating IP comes before its fixed address.
  {
    between: [['record-set'], ['server', 'port']],
    write(draft, recordSet, { resource, isMember }) {
      if (!resource || isMember) return undefined;
      expectFixedNetworks(draft.template, resource);
      const [floatingIp] = floatingIpsOf(draft.template, resource);
      return floatingIp && addFloatingAddress(draft, recordSet, floatingIp);
    },
  },
  {
    between: [['record-set'], ['server', 'port']],
    write(draft, recordSet, { role, resource, isMember }) {
      if (!resource || isMember) return undefined;
      const { template } = draft;
      expectFixedNetworks(template, resource);
      const port = role === 'port' ? resource : namedResources(template, resource, 'port')[0];
      if (hasIpv6Subnet(template, port ?? resource))
        throw new EditRefused(
          `The first address of ${resource.name} may be IPv6, so write this record in the YAML.`,
        );
      const address = port ? [port.name, 'fixed_ips', 0, 'ip_address'] : serverAddress(template, resource);
      return addAddress(draft, recordSet, `the fixed address of ${resource.name}`, address);
    },
  },
];

function addFloatingAddress(draft: Draft, recordSet: WireEnd, { name, type }: Resource): string {
  const attribute = type === 'OS::Nova::FloatingIP' ? 'ip' : 'floating_ip_address';
  return addAddress(draft, recordSet, `the address of ${name}`, [name, attribute]);
}

/** Adds an IPv4 address to a record set's `records`. `attribute` holds the arguments of `get_attr`. */
function addAddress(draft: Draft, end: WireEnd, description: string, attribute: Data): string {
  const recordSet = resourceAt(end);
  if (evaluatorOf(draft.template).value(draft.property(recordSet, 'type')) !== 'A')
    throw new EditRefused(
      `Only a record set of type A holds IPv4 addresses. Set the type of ${end.name} first.`,
    );
  if (isUnset(draft, recordSet, 'records')) draft.setProperty(recordSet, 'records', []);
  const address: WireEnd = { role: 'other', name: description, value: { get_attr: attribute } };
  return appendTarget(draft, recordSet, 'records', address);
}

/** The floating IPs that the template creates for a port, or for a server and its ports. */
function floatingIpsOf(template: Template, resource: Resource): Resource[] {
  const ports = [ref(resource), ...namedAs(template, resource, 'port')];
  const associations = referrersOf(template, 'floating-ip-association', 'server', ref(resource));
  const binders = [...ports.flatMap((port) => floatingIpsOn(template, port)), ...associations];
  return [...binders, resource].flatMap((binder) => [
    ...(kindOf(binder.type).role === 'floating-ip' ? [binder] : []),
    ...namedResources(template, binder, 'floating-ip'),
  ]);
}

/** If an `if` or a `repeat` chooses a server's networks, no one address is sure to be the server's. */
function expectFixedNetworks(template: Template, resource: Resource): void {
  const isComputed = slotValuesOf(template, resource).some(
    ({ slot, guards, forEach }) =>
      slot.path[0] === 'networks' && (guards.length > 0 || forEach !== undefined),
  );
  if (isComputed)
    throw new EditRefused(`The networks of ${resource.name} are computed. Wire one of its ports instead.`);
}

function hasIpv6Subnet(template: Template, portOrServer: Resource): boolean {
  const evaluator = evaluatorOf(template);
  return subnetsOfPort(template, portOrServer).some((subnet) => {
    const version = at(resourceOf(template, subnet)?.body, 'properties', 'ip_version');
    return version !== undefined && wordOf(evaluator.value(version)) !== '4';
  });
}

/** Heat keys a server's `networks` attribute by both the name and the ID of each network. */
function serverAddress(template: Template, server: Resource): Data {
  const [network] = namedAs(template, server, 'network');
  return network === undefined ? [server.name, 'first_address'] : [server.name, 'networks', network, 0];
}
