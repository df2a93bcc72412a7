import { type Draft, EditRefused, type Resource } from '../../../model';
import type { Data } from '../../../syntax';
import { addLink, joinByLink } from '../../common/links';
import { subnetParameter } from '../../common/placeholders';
import {
  AlreadyConnected,
  endOf,
  isUnset,
  nameStem,
  type Recipe,
  resourceAt,
  setTarget,
  type WireEnd,
} from '../../common/recipe';
import { typeFor } from '../../common/registry';
import {
  hasFixedAddresses,
  interfacesOn,
  isExternal,
  namedResources,
  networkOf,
  ref,
  referrersOf,
  refersTo,
  resourcesWith,
  subnetsOn,
} from '../../common/topology';
import { addSubnet } from '../cards/network';

/** Routers, their interfaces and their gateways. */
export const ROUTING_RECIPES: readonly Recipe[] = [
  {
    between: [['router'], ['network']],
    write(draft, router, network) {
      if (network.external || !(network.resource || hasFixedAddresses(draft.template, network.value)))
        return undefined;
      return addInterface(draft, router, subnetToRoute(draft, network));
    },
  },
  {
    between: [['router'], ['network']],
    write(draft, router, network) {
      const mayBeExternal = !network.resource && subnetsOn(draft.template, network.value).length === 0;
      return network.external || mayBeExternal ? setGateway(draft, resourceAt(router), network) : undefined;
    },
  },
  { between: [['router'], ['subnet', 'port']], write: addInterface },
  {
    between: [['router-interface'], ['router']],
    write: (draft, link, router) => setTarget(draft, resourceAt(link), 'router', router),
  },
  {
    between: [['router-interface'], ['subnet', 'port', 'network']],
    write(draft, end, target) {
      const link = resourceAt(end);
      if (
        subnetsOn(draft.template, target.value).some((on) =>
          refersTo(draft.template, link, 'subnet', ref(on)),
        )
      )
        throw new AlreadyConnected(end, target);
      expectPrivate(draft, target);
      const side = target.role === 'network' ? subnetToRoute(draft, target) : target;
      const label = setTarget(draft, link, side.role, side);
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
      return setTarget(draft, resourceAt(gateway), 'network', network);
    },
  },
  {
    between: [['router-gateway'], ['router']],
    write(draft, gateway, router) {
      const label = setTarget(draft, resourceAt(gateway), 'router_id', router);
      if (router.resource && draft.property(router.resource, 'external_gateway_info') !== undefined)
        throw new EditRefused(`${router.name} already has a gateway, in its external_gateway_info.`);
      return label;
    },
  },
];

/** Refuses a network that the template creates or has ports on, unless it is known to be external. */
export function expectMayBeExternal(draft: Draft, network: WireEnd, advice: string): void {
  if (!network.external && (network.resource || hasFixedAddresses(draft.template, network.value)))
    throw new EditRefused(`${network.name} is a private network. ${advice}`);
}

export function expectPrivate({ template }: Draft, target: WireEnd): void {
  const network = target.role === 'subnet' ? networkOf(template, target.value) : target.value;
  if (network !== undefined && isExternal(template, network))
    throw new EditRefused(`${target.name} leads out of the cloud, so a router joins it by its gateway.`);
}

/** The network's first subnet without a router. If it has no subnet, adds one, or a parameter for one. */
function subnetToRoute(draft: Draft, network: WireEnd): WireEnd {
  const subnets = subnetsOn(draft.template, network.value);
  const subnet =
    subnets.find((candidate) => interfacesOn(draft.template, ref(candidate)).length === 0) ?? subnets[0];
  if (subnet) return endOf(subnet);
  if (network.resource) return endOf(draft.resource(addSubnet(draft, network.name)));
  const name = subnetParameter(draft, nameStem(network));
  return { role: 'subnet', name: `$${name}`, value: { get_param: name } };
}

function setGateway(draft: Draft, router: Resource, network: WireEnd): string {
  const [gateway] = referrersOf(draft.template, 'router-gateway', 'router', ref(router));
  if (gateway) return setTarget(draft, gateway, 'network', network);
  setTarget(draft, router, ['external_gateway_info', 'network'], network);
  return `Makes ${network.name} the gateway of ${router.name}`;
}

function addInterface(draft: Draft, router: WireEnd, target: WireEnd): string {
  expectPrivate(draft, target);
  const place = nameStem(target).replace(/(^|_)(subnet|port)(_\d+)?$/, '');
  return joinByLink(
    draft,
    'router-interface',
    [nameStem(router), place, 'interface'].filter(Boolean).join('_'),
    [
      ['router', router],
      [target.role, target],
    ],
  );
}

/** Joins a subnet to a router that leads to the external network, making one if there is none. */
export function routeSubnet(draft: Draft, subnet: Resource, external: Data): void {
  const { template } = draft;
  const candidates = [
    ...referrersOf(template, 'router', 'network', external),
    ...referrersOf(template, 'router-gateway', 'network', external).flatMap((gateway) =>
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
    referrersOf(draft.template, 'router-gateway', 'router', ref(router)).length > 0
  );
}
