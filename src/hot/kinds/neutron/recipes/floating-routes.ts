import { type Draft, EditRefused, type Resource, type Template } from '../../../model';
import { at, type Data, equal, wordOf } from '../../../syntax';
import type { Role } from '../../common/kind';
import { addedSince, isPlaceholderValue, listed } from '../../common/recipe';
import { kindOf } from '../../common/registry';
import { namedAs } from '../../common/slots';
import {
  changedResources,
  interfacesOn,
  isExternal,
  namedResources,
  ref,
  resourceOf,
  resourcesWith,
  subnetsOfPort,
} from '../../common/topology';
import { addSubnet } from '../cards/network';
import { externalNetwork } from '../cards/router';
import { ensureGateway, routeSubnet } from './routing';
import { dropDependency } from './waits';

/** A change to these roles can affect a floating IP's route. `other` is here for Neutron's old load balancers. */
const ON_ROUTES: readonly Role[] = [
  'floating-ip',
  'floating-ip-association',
  'port',
  'subnet',
  'router-interface',
  'load-balancer',
  'other',
];

/**
 * Neutron only binds a floating IP to a port whose subnet is routed to the external network, and
 * only once that interface exists. Any wire can complete such a binding, so this runs after each:
 * it adds what the bindings that the wire changed lack, and returns a phrase for each thing that it did.
 */
export function routeFloatingIps(draft: Draft, before: Template): string[] {
  const written = draft.template;
  if (!changedResources(before, written).some(({ type }) => ON_ROUTES.includes(kindOf(type).role))) return [];
  const notes: string[] = [];
  const waits: string[] = [];
  for (const binder of [
    ...resourcesWith(written, 'floating-ip'),
    ...resourcesWith(written, 'floating-ip-association'),
  ]) {
    const port = portOf(written, binder.name);
    if (!port) continue;
    const known = interfacesFor(before, binder.name);
    const current = interfacesFor(written, binder.name);
    const hasMoved =
      !equal(placeOf(written, port), placeOf(before, portOf(before, binder.name))) ||
      known.some((link) => !current.includes(link));
    if (hasMoved) notes.push(...completeRoute(draft, binder, port));

    const links = interfacesFor(draft.template, binder.name);
    const waitsBefore = draft.get([...binder.path, 'depends_on']);
    for (const link of links) if (hasMoved || !known.includes(link)) draft.addDependency(binder.name, link);
    for (const link of hasMoved ? interfacesFor(draft.original, binder.name) : [])
      if (!links.includes(link)) dropDependency(draft, binder, link);
    // A new binding's `depends_on` needs no mention, but a change to an existing one goes in the label.
    const isRebound = hasMoved && portOf(before, binder.name) !== undefined;
    if (isRebound && !equal(waitsBefore, draft.get([...binder.path, 'depends_on'])))
      waits.push(`updates the depends_on of ${binder.name}`);
  }
  const added = addedSince(written, draft);
  if (added.length > 0) notes.unshift(`adds ${listed(added)} to reach it`);
  return [...notes, ...waits];
}

/** Adds the subnet, router or gateway that a binding lacks. Returns phrases for changes to existing resources. */
function completeRoute(draft: Draft, binder: Resource, port: Resource): string[] {
  const [network] = namedAs(draft.template, port, 'network');
  if (network !== undefined && isExternal(draft.template, network))
    throw new EditRefused(
      `${port.name} would have a floating IP, which a port on an external network cannot.`,
    );

  const [made] = namedResources(draft.template, port, 'network');
  const isBare =
    subnetsOfPort(draft.template, port).length === 0 && at(made?.body, 'external_id') === undefined;
  if (made && isBare) addSubnet(draft, made.name);

  // A subnet that is not made here is routed by whoever made it.
  const subnets = subnetsOfPort(draft.template, port)
    .flatMap((value) => resourceOf(draft.template, value) ?? [])
    .filter((subnet) => resourcesWith(draft.template, 'subnet').includes(subnet))
    .filter((subnet) => Number(wordOf(draft.property(subnet, 'ip_version'))) !== 6);
  const isRouted = (subnet: Resource): boolean => interfacesOn(draft.template, ref(subnet)).length > 0;
  // Of the addresses that a port asks for, the first is the one that gets bound.
  const isPinned = draft.property(port, 'fixed_ips') !== undefined;
  const subnet = (isPinned ? undefined : subnets.find(isRouted)) ?? subnets[0];
  if (!subnet) return [];
  const external = externalNetworkOf(draft, binder);
  if (!isRouted(subnet)) routeSubnet(draft, subnet, external);

  const notes = interfacesOn(draft.template, ref(subnet))
    .flatMap((link) => namedResources(draft.template, link, 'router'))
    .flatMap((router) => (ensureGateway(draft, router, external) ? [`gives ${router.name} a gateway`] : []));
  // Left to itself, the port might get its address in a subnet that has no router.
  if (!isPinned && !subnets.every(isRouted)) {
    draft.setProperty(port, 'fixed_ips', [{ subnet: ref(subnet) }]);
    notes.push(`keeps ${port.name} in ${subnet.name}`);
  }
  return notes;
}

/** The port that a floating IP is bound to, or the load balancer whose port that is. */
function portOf(template: Template, binder: string): Resource | undefined {
  const resource = template.resources.get(binder);
  if (!resource) return undefined;
  const attribute = at(namedAs(template, resource, 'port')[0], 'get_attr');
  return at(attribute, 1) === 'vip_port_id'
    ? template.resources.get(wordOf(at(attribute, 0)))
    : namedResources(template, resource, 'port')[0];
}

function placeOf(template: Template, port: Resource | undefined): Data {
  return port ? [port.name, namedAs(template, port, 'network'), subnetsOfPort(template, port)] : null;
}

/** On a network whose subnets the template does not know, any interface on an unknown subnet may be the one. */
function interfacesFor(template: Template, binder: string): string[] {
  const port = portOf(template, binder);
  if (!port) return [];
  const subnets = subnetsOfPort(template, port);
  const isForeign = (value: Data): boolean =>
    !resourceOf(template, value) && !isPlaceholderValue(template, value);
  const links =
    subnets.length === 0 && namedAs(template, port, 'network').some(isForeign)
      ? resourcesWith(template, 'router-interface').filter((link) =>
          namedAs(template, link, 'subnet').some(isForeign),
        )
      : subnets.flatMap((subnet) => interfacesOn(template, subnet));
  return links.map(({ name }) => name);
}

function externalNetworkOf(draft: Draft, binder: Resource): Data {
  const address = namedResources(draft.template, binder, 'floating-ip')[0] ?? binder;
  return namedAs(draft.template, address, 'network')[0] ?? externalNetwork(draft);
}
