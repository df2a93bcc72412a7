import { Cable, Router } from 'lucide';
import type { Draft } from '../../../model';
import { at, type Data } from '../../../syntax';
import type { Kind } from '../../common/kind';
import { placeholderFor } from '../../common/placeholders';

export const ROUTER: Kind<'router'> = {
  role: 'router',
  label: 'Router',
  types: ['OS::Neutron::Router'],
  shape: 'card',
  icon: Router,
  colour: 'network',
  category: 'routing',
  layoutRow: 'router',
  name: 'router',
  slots: [{ path: ['external_gateway_info', 'network'], holds: 'network', attaches: true, external: true }],
  starter: (draft) => ({ external_gateway_info: { network: externalNetwork(draft) } }),
};

export const ROUTER_INTERFACE: Kind<'router-interface'> = {
  role: 'router-interface',
  label: 'Router interface',
  types: ['OS::Neutron::RouterInterface'],
  shape: 'pill',
  icon: Cable,
  colour: 'network',
  category: 'routing',
  layoutRow: 'interface',
  name: 'router_interface',
  slots: [
    { path: ['subnet'], holds: 'subnet', attaches: true, claims: 'router' },
    { path: ['port'], holds: 'port', attaches: true, claims: 'device' },
    { path: ['router'], holds: 'router', attaches: true },
  ],
  exclusive: [['subnet', 'port']],
  starter: (draft) => ({
    router: placeholderFor(draft, 'router_id'),
    subnet: placeholderFor(draft, 'subnet_id'),
  }),
};

export const ROUTER_GATEWAY: Kind<'router-gateway'> = {
  role: 'router-gateway',
  label: 'Router gateway',
  types: ['OS::Neutron::RouterGateway'],
  shape: 'pill',
  icon: Cable,
  colour: 'external',
  category: 'routing',
  layoutRow: 'gateway',
  slots: [
    { path: ['network'], holds: 'network', attaches: true, external: true },
    { path: ['router_id'], holds: 'router', attaches: true },
  ],
  starter: (draft) => ({ router_id: placeholderFor(draft, 'router_id'), network: externalNetwork(draft) }),
};

/** The external network that the template already uses, or else a parameter for it. */
export function externalNetwork(draft: Draft): Data {
  for (const { type, body } of draft.template.resources.values()) {
    const properties = at(body, 'properties');
    const network =
      at(properties, 'external_gateway_info', 'network') ??
      at(properties, 'floating_network') ??
      at(properties, 'floating_network_id') ??
      (ROUTER_GATEWAY.types.includes(type ?? '')
        ? (at(properties, 'network') ?? at(properties, 'network_id'))
        : undefined);
    if (network && at(body, 'condition') === undefined) return network;
  }
  return placeholderFor(draft, 'public_net');
}
