import { Cannot, type Draft, type Resource } from '../../model';
import type { Data } from '../../syntax';
import { addLink } from '../create';
import { addSubnet } from '../families/network';
import { externalNetwork } from '../families/router';
import { namedAs } from '../slots';
import {
  interfacesOn,
  namedResources,
  names,
  naming,
  ref,
  resourcesWith,
  subnetsOfPort,
  subnetsOn,
} from '../topology';
import { alreadyConnected, type End, endOf, owned, point, type Recipe, stem } from './recipe';

/** Routers, their interfaces and their gateways. */
export const ROUTING_RECIPES: readonly Recipe[] = [
  {
    between: [['router'], ['network']],
    write(draft, router, network) {
      if (network.external || (!network.resource && subnetsOn(draft.template, network.value).length === 0)) {
        return setGateway(draft, owned(router), network);
      }
      const subnets = subnetsOn(draft.template, network.value);
      const unrouted = subnets.find((subnet) => interfacesOn(draft.template, subnet).length === 0);
      const subnet = unrouted ?? subnets[0] ?? draft.resource(addSubnet(draft, network.name));
      return `Adds router interface ${addInterface(draft, router, endOf(subnet)).name}`;
    },
  },
  {
    between: [['router'], ['subnet', 'port']],
    write: (draft, router, target) => `Adds router interface ${addInterface(draft, router, target).name}`,
  },
  {
    between: [['router-interface'], ['router']],
    write: (draft, link, router) => point(draft, owned(link), 'router', router),
  },
  {
    between: [['router-interface'], ['subnet', 'port', 'network']],
    write(draft, end, target) {
      const [subnet] = target.role === 'network' ? subnetsOn(draft.template, target.value) : [];
      if (target.role === 'network' && !subnet)
        throw new Cannot(`An interface needs a subnet, and the template has none on ${target.name}.`);
      const [property, other] =
        target.role === 'port' ? (['port', 'subnet'] as const) : (['subnet', 'port'] as const);
      const label = point(draft, owned(end), property, subnet ? endOf(subnet) : target);
      draft.remove(draft.propertyPath(owned(end), other));
      return label;
    },
  },
];

function setGateway(draft: Draft, router: Resource, network: End): string {
  if (names(draft.template, router, 'network', network.value)) throw alreadyConnected(router, network);
  const [gateway] = naming(draft.template, 'router-gateway', 'router', ref(router));
  if (gateway) return point(draft, gateway, 'network', network);
  draft.set(draft.propertyPath(router, 'external_gateway_info', 'network'), network.value);
  return `Makes ${network.name} the gateway of ${router.name}`;
}

function addInterface(draft: Draft, router: End, target: End): Resource {
  const [existing] = naming(draft.template, 'router-interface', target.role, target.value);
  if (existing && names(draft.template, existing, 'router', router.value))
    throw alreadyConnected(router, target);
  if (existing) throw new Cannot(`${target.name} already has a router, through ${existing.name}.`);
  const [server] = target.role === 'port' ? naming(draft.template, 'server', 'port', target.value) : [];
  if (server) throw new Cannot(`${target.name} already belongs to ${server.name}.`);
  const properties = { router: router.value, [target.role]: target.value };
  return addLink(draft, 'router-interface', `${stem(router)}_${stem(target)}`, properties, [
    router.resource,
    target.resource,
  ]);
}

/**
 * Neutron only binds a floating IP to a port whose subnet is routed to the external network, and
 * only once that interface exists. Adds what is missing, and returns the words to add to a label.
 */
export function routeFloatingIpsOn(draft: Draft, portName: string): string {
  const port = draft.resource(portName);
  const binders = [
    ...naming(draft.template, 'floating-ip', 'port', ref(port)),
    ...naming(draft.template, 'floating-ip-association', 'port', ref(port)),
  ];
  if (binders.length === 0) return '';
  const before = new Set(draft.template.resources.keys());

  const [network] = namedResources(draft.template, port, 'network');
  if (
    network &&
    subnetsOfPort(draft.template, port).length === 0 &&
    namedAs(draft.template, port, 'subnet').length === 0
  ) {
    addSubnet(draft, network.name);
  }
  const subnets = subnetsOfPort(draft.template, port);
  const [subnet] = subnets;
  // A network that is not made here is routed by whoever made it.
  if (!subnet) return '';
  const existing = subnets.flatMap((candidate) => interfacesOn(draft.template, candidate))[0];
  const external = (): Data =>
    binders.flatMap((binder) => namedAs(draft.template, binder, 'network'))[0] ?? externalNetwork(draft);
  const link = existing ?? routeSubnet(draft, subnet, external());
  for (const router of namedResources(draft.template, link, 'router')) {
    if (!hasGateway(draft, router))
      draft.set(draft.propertyPath(router, 'external_gateway_info', 'network'), external());
  }
  for (const binder of binders) draft.addDependency(binder.name, link.name);

  const added = [...draft.template.resources.keys()].filter((name) => !before.has(name));
  return added.length > 0 ? `, and adds ${added.join(' and ')} to reach it` : '';
}

/** Joins a subnet to a router that leads to the external network, making one if there is none. */
export function routeSubnet(draft: Draft, subnet: Resource, external: Data): Resource {
  const { template } = draft;
  const router =
    naming(template, 'router', 'network', external)[0] ??
    naming(template, 'router-gateway', 'network', external).flatMap((gateway) =>
      namedResources(template, gateway, 'router'),
    )[0] ??
    resourcesWith(template, 'router').find((candidate) => !hasGateway(draft, candidate)) ??
    addLink(draft, 'router', 'router', { external_gateway_info: { network: external } }, []);
  return addInterface(draft, endOf(router), endOf(subnet));
}

function hasGateway(draft: Draft, router: Resource): boolean {
  return (
    draft.property(router, 'external_gateway_info') !== undefined ||
    naming(draft.template, 'router-gateway', 'router', ref(router)).length > 0
  );
}
