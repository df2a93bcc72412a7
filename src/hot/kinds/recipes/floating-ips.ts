import { propertySchema } from '../../catalog';
import { Cannot, type Draft, type Resource } from '../../model';
import { children } from '../../syntax';
import { addLink, privateNetwork } from '../create';
import { namedResources, naming } from '../topology';
import { addPort, portForAttachment } from './networks';
import { alreadyConnected, type End, endOf, owned, point, type Recipe, stem } from './recipe';
import { routeFloatingIpsOn } from './routing';

export const FLOATING_IP_RECIPES: readonly Recipe[] = [
  { between: [['floating-ip'], ['port']], write: bind },
  {
    between: [['floating-ip'], ['server']],
    write(draft, address, end) {
      const server = owned(end);
      const ports = namedResources(draft.template, server, 'port');
      if (ports.some((port) => binderOf(draft, address, endOf(port)))) throw alreadyConnected(address, end);
      const existing = ports.find((port) => bindersOn(draft, endOf(port)).length === 0) ?? ports[0];
      const port = existing ?? newPort(draft, server);
      const label = bind(draft, address, endOf(port));
      return existing ? label : `Adds port ${port.name}. ${label}`;
    },
  },
  {
    between: [['floating-ip'], ['network']],
    write(draft, address, network) {
      if (network.resource && !network.external) {
        throw new Cannot(
          `${network.name} is a private network. Wire the floating IP to a server or port on it.`,
        );
      }
      return point(
        draft,
        owned(address),
        takes(owned(address), 'pool') ? 'pool' : 'floating_network',
        network,
      );
    },
  },
  {
    between: [['floating-ip-association'], ['floating-ip']],
    write: (draft, link, address) =>
      point(draft, owned(link), takes(owned(link), 'floating_ip') ? 'floating_ip' : 'floatingip_id', address),
  },
  {
    between: [['floating-ip-association'], ['port']],
    write(draft, link, port) {
      if (!takes(owned(link), 'port_id')) return undefined;
      return point(draft, owned(link), 'port_id', port) + route(draft, port);
    },
  },
];

function bind(draft: Draft, address: End, port: End): string {
  if (binderOf(draft, address, port)) throw alreadyConnected(address, port);
  const [other] = bindersOn(draft, port);
  if (other) throw new Cannot(`${port.name} already has a floating IP, through ${other.name}.`);

  const [association] = naming(draft.template, 'floating-ip-association', 'floating-ip', address.value);
  const binder = association ?? address.resource;
  if (binder && takes(binder, 'port_id')) return point(draft, binder, 'port_id', port) + route(draft, port);
  if (association) throw new Cannot(`${address.name} is already in use, through ${association.name}.`);
  const properties = { floatingip_id: address.value, port_id: port.value };
  const link = addLink(draft, 'floating-ip-association', `${stem(port)}_floating_ip`, properties, [
    address.resource,
    port.resource,
  ]);
  return `Adds association ${link.name}${route(draft, port)}`;
}

function route(draft: Draft, port: End): string {
  return port.resource ? routeFloatingIpsOn(draft, port.name) : '';
}

function bindersOn(draft: Draft, port: End): Resource[] {
  return (['floating-ip', 'floating-ip-association'] as const).flatMap((role) =>
    naming(draft.template, role, 'port', port.value),
  );
}

function binderOf(draft: Draft, address: End, port: End): Resource | undefined {
  const associations = naming(draft.template, 'floating-ip-association', 'floating-ip', address.value);
  return bindersOn(draft, port).find(
    (binder) => binder.name === address.resource?.name || associations.includes(binder),
  );
}

/** On the network that the server is on, else the template's first, else a new one. */
function newPort(draft: Draft, server: Resource): Resource {
  if (children(draft.property(server, 'networks')).length > 0) return portForAttachment(draft, server, 0);
  return addPort(draft, server, endOf(privateNetwork(draft)));
}

/** The types that Nova once offered have other properties than Neutron's. */
function takes({ type }: Resource, property: string): boolean {
  return propertySchema(type, [property]) !== undefined;
}
