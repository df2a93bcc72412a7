import { Cannot, type Draft, type Resource } from '../../../model';
import type { Data } from '../../../syntax';
import { addLink, join } from '../../common/links';
import { askForSubnet } from '../../common/placeholders';
import {
  AlreadyConnected,
  type End,
  endOf,
  isUnset,
  owned,
  point,
  type Recipe,
  stem,
} from '../../common/recipe';
import { typeFor } from '../../common/registry';
import {
  interfacesOn,
  isExternal,
  isInhabited,
  namedResources,
  names,
  naming,
  networkOf,
  ref,
  resourcesWith,
  subnetsOn,
} from '../../common/topology';
import { addSubnet } from '../cards/network';

/** Routers, their interfaces and their gateways. */
export const ROUTING_RECIPES: readonly Recipe[] = [
  {
    between: [['router'], ['network']],
    write(draft, router, network) {
      if (network.external || !(network.resource || isInhabited(draft.template, network.value)))
        return undefined;
      return addInterface(draft, router, subnetToRoute(draft, network));
    },
  },
  {
    between: [['router'], ['network']],
    write(draft, router, network) {
      const mayBeExternal = !network.resource && subnetsOn(draft.template, network.value).length === 0;
      return network.external || mayBeExternal ? setGateway(draft, owned(router), network) : undefined;
    },
  },
  { between: [['router'], ['subnet', 'port']], write: addInterface },
  {
    between: [['router-interface'], ['router']],
    write: (draft, link, router) => point(draft, owned(link), 'router', router),
  },
  {
    between: [['router-interface'], ['subnet', 'port', 'network']],
    write(draft, end, target) {
      const link = owned(end);
      if (
        subnetsOn(draft.template, target.value).some((on) => names(draft.template, link, 'subnet', ref(on)))
      )
        throw new AlreadyConnected(end, target);
      expectPrivate(draft, target);
      const side = target.role === 'network' ? subnetToRoute(draft, target) : target;
      const label = point(draft, link, side.role, side);
      const other = side.role === 'port' ? 'subnet' : 'port';
      const note = isUnset(draft, link, other) ? '' : `, in place of its ${other}`;
      draft.remove(draft.propertyPath(link, other));
      return label + note;
    },
  },
  {
    between: [['router-gateway'], ['network']],
    write(draft, gateway, network) {
      expectMayBeExternal(draft, network, 'A gateway leads to an external network.');
      return point(draft, owned(gateway), 'network', network);
    },
  },
  {
    between: [['router-gateway'], ['router']],
    write(draft, gateway, router) {
      const label = point(draft, owned(gateway), 'router_id', router);
      if (router.resource && draft.property(router.resource, 'external_gateway_info') !== undefined)
        throw new Cannot(`${router.name} already has a gateway, in its external_gateway_info.`);
      return label;
    },
  },
];

/** Refuses a network that the template creates or has ports on, unless it is known to be external. */
export function expectMayBeExternal(draft: Draft, network: End, advice: string): void {
  if (!network.external && (network.resource || isInhabited(draft.template, network.value)))
    throw new Cannot(`${network.name} is a private network. ${advice}`);
}

export function expectPrivate({ template }: Draft, target: End): void {
  const network = target.role === 'subnet' ? networkOf(template, target.value) : target.value;
  if (network !== undefined && isExternal(template, network))
    throw new Cannot(`${target.name} leads out of the cloud, so a router joins it by its gateway.`);
}

/** The network's first subnet without a router. If it has no subnet, adds one, or a parameter for one. */
function subnetToRoute(draft: Draft, network: End): End {
  const subnets = subnetsOn(draft.template, network.value);
  const subnet =
    subnets.find((candidate) => interfacesOn(draft.template, ref(candidate)).length === 0) ?? subnets[0];
  if (subnet) return endOf(subnet);
  if (network.resource) return endOf(draft.resource(addSubnet(draft, network.name)));
  const name = askForSubnet(draft, stem(network));
  return { role: 'subnet', name: `$${name}`, value: { get_param: name } };
}

function setGateway(draft: Draft, router: Resource, network: End): string {
  const [gateway] = naming(draft.template, 'router-gateway', 'router', ref(router));
  if (gateway) return point(draft, gateway, 'network', network);
  point(draft, router, ['external_gateway_info', 'network'], network);
  return `Makes ${network.name} the gateway of ${router.name}`;
}

function addInterface(draft: Draft, router: End, target: End): string {
  expectPrivate(draft, target);
  const place = stem(target).replace(/(^|_)(subnet|port)(_\d+)?$/, '');
  return join(draft, 'router-interface', [stem(router), place, 'interface'].filter(Boolean).join('_'), [
    ['router', router],
    [target.role, target],
  ]);
}

/** Joins a subnet to a router that leads to the external network, making one if there is none. */
export function routeSubnet(draft: Draft, subnet: Resource, external: Data): void {
  const { template } = draft;
  const candidates = [
    ...naming(template, 'router', 'network', external),
    ...naming(template, 'router-gateway', 'network', external).flatMap((gateway) =>
      namedResources(template, gateway, 'router'),
    ),
    ...resourcesWith(template, 'router').filter((candidate) => !hasGateway(draft, candidate)),
  ];
  // A router that may not be created would take the route with it.
  const router =
    candidates.find(({ path }) => draft.get([...path, 'condition']) === undefined) ??
    addLink(draft, typeFor('router'), 'router', { external_gateway_info: { network: external } }, []);
  addInterface(draft, endOf(router), endOf(subnet));
  ensureGateway(draft, router, external);
}

/** Gives a router a gateway if it has none, and returns whether that was needed. */
export function ensureGateway(draft: Draft, router: Resource, external: Data): boolean {
  const lacksOne = !hasGateway(draft, router);
  if (lacksOne) draft.set(draft.propertyPath(router, 'external_gateway_info', 'network'), external);
  return lacksOne;
}

function hasGateway(draft: Draft, router: Resource): boolean {
  return (
    draft.property(router, 'external_gateway_info') !== undefined ||
    draft.get([...router.path, 'external_id']) !== undefined ||
    naming(draft.template, 'router-gateway', 'router', ref(router)).length > 0
  );
}
