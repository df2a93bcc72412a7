import type { Draft, Resource } from '../model';
import type { Data, DataMap } from '../syntax';
import { createResource, privateNetwork } from './common/create';
import type { Role } from './common/kind';
import { placeholderFor } from './common/placeholders';
import { typeFor } from './common/registry';
import { interfacesOn, ref, subnetsOn } from './common/topology';
import { SCALING_POLICY } from './heat';
import { addSubnet } from './neutron/cards/network';
import { externalNetwork } from './neutron/cards/router';
import { RULE_PRESETS } from './neutron/cards/security-group';
import { routeSubnet } from './neutron/recipes/routing';

/** Several resources that are wanted together, already wired. */
export interface Block {
  readonly id: string;
  readonly label: string;
  readonly description: string;
  /** The role whose icon the palette shows for the block. */
  readonly role: Role;
  build(draft: Draft, wire: Wire): void;
}

type Wire = (a: Resource, b: Resource) => void;

export const BLOCKS: readonly Block[] = [
  {
    id: 'private-network',
    label: 'A private network',
    description: 'With a subnet, and a router to the outside',
    role: 'network',
    build(draft, wire) {
      const network = create(draft, 'network', 'private_net');
      wire(create(draft, 'router'), network);
    },
  },
  {
    id: 'ssh-server',
    label: 'A server reachable by SSH',
    description: 'With a key pair, a security group and a floating IP',
    role: 'server',
    build(draft, wire) {
      const server = create(draft, 'server');
      draft.setProperty(server, 'key_name', placeholderFor(draft, 'key_name'));
      wire(create(draft, 'floating-ip', `${server.name}_ip`), server);
      const ssh = { ...RULE_PRESETS.SSH, remote_ip_prefix: placeholderFor(draft, 'admin_range') };
      wire(allow(draft, 'allow_ssh', [ssh, RULE_PRESETS.Ping]), server);
    },
  },
  {
    id: 'deployed-script',
    label: 'A script deployed to a server',
    description: 'A server that can reach Heat, a software config and its deployment',
    role: 'deployment',
    build(draft, wire) {
      const server = create(draft, 'server');
      const network = privateNetwork(draft);
      wire(server, network);
      // The server fetches the script from Heat and reports back, so it needs a way out.
      const subnet = subnetOf(draft, network);
      if (interfacesOn(draft.template, ref(subnet)).length === 0)
        routeSubnet(draft, subnet, externalNetwork(draft));
      wire(create(draft, 'config', 'script'), server);
    },
  },
  {
    id: 'load-balancer',
    label: 'A load balancer',
    description: 'With a listener, a pool, a health monitor and two member servers',
    role: 'load-balancer',
    build: buildLoadBalancer,
  },
  {
    id: 'scaling-group',
    label: 'A scaling group',
    description: 'With policies to scale out and in',
    role: 'scaling-group',
    build(draft, wire) {
      const group = create(draft, 'scaling-group');
      wire(group, privateNetwork(draft));
      for (const [name, step] of [
        ['scale_out', 1],
        ['scale_in', -1],
      ] as const) {
        add(draft, name, SCALING_POLICY, {
          auto_scaling_group_id: ref(group),
          adjustment_type: 'change_in_capacity',
          scaling_adjustment: step,
          cooldown: 60,
        });
      }
    },
  },
];

function buildLoadBalancer(draft: Draft, wire: Wire): void {
  const network = privateNetwork(draft);
  const subnet = ref(subnetOf(draft, network));
  const balancer = add(draft, 'load_balancer', typeFor('load-balancer'), { vip_subnet: subnet });
  const listener = add(draft, 'listener', typeFor('listener'), {
    loadbalancer: ref(balancer),
    protocol: 'HTTP',
    protocol_port: 80,
  });
  const pool = add(draft, 'pool', typeFor('pool'), {
    listener: ref(listener),
    protocol: 'HTTP',
    lb_algorithm: 'ROUND_ROBIN',
  });
  wire(createResource(draft, typeFor('health-monitor'), undefined, pool), pool);
  const firewall = allow(draft, 'allow_http', [RULE_PRESETS.HTTP]);

  for (const name of ['web_a', 'web_b']) {
    const server = create(draft, 'server', name);
    wire(server, network);
    wire(firewall, server);
    wire(server, pool);
  }
}

function subnetOf(draft: Draft, network: Resource): Resource {
  return subnetsOn(draft.template, ref(network))[0] ?? draft.resource(addSubnet(draft, network.name));
}

function create(draft: Draft, role: Role, name?: string): Resource {
  return createResource(draft, typeFor(role), name);
}

function add(draft: Draft, name: string, type: string, properties: DataMap): Resource {
  return draft.resource(draft.add('resources', name, { type, properties }));
}

function allow(draft: Draft, name: string, rules: readonly Data[]): Resource {
  return add(draft, name, typeFor('security-group'), { rules });
}
