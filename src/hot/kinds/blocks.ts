import type { Draft, Resource } from '../model';
import type { Data } from '../syntax';
import { add, type BalancerOptions, subnetOf, USUAL_BALANCER, writeBalancer } from './balancer-block';
import { createResource, privateNetwork } from './common/create';
import type { Role } from './common/kind';
import { placeholderFor } from './common/placeholders';
import { typeFor } from './common/registry';
import { interfacesOn, ref } from './common/topology';
import { SCALING_POLICY } from './heat';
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
  /** The dialog in which the page asks for its options. Without one it is added at once. */
  readonly asks?: 'balancer';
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
  balancerBlock(USUAL_BALANCER),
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

/** The page asks for the options first, and offers other members than these two. */
export function balancerBlock(options: BalancerOptions): Block {
  return {
    id: 'load-balancer',
    label: 'A load balancer',
    description: 'With a listener and a pool, in front of new or existing servers',
    role: 'load-balancer',
    asks: 'balancer',
    build(draft, wire) {
      const { port, protocol } = options;
      const pool = writeBalancer(draft, options);
      const rule = { ...RULE_PRESETS.HTTP, port_range_min: port, port_range_max: port };
      const firewall = allow(draft, `allow_${protocol.toLowerCase()}`, [rule]);
      for (const name of ['web_a', 'web_b']) {
        const server = create(draft, 'server', name);
        wire(server, privateNetwork(draft));
        wire(firewall, server);
        wire(server, pool);
      }
    },
  };
}

function create(draft: Draft, role: Role, name?: string): Resource {
  return createResource(draft, typeFor(role), name);
}

function allow(draft: Draft, name: string, rules: readonly Data[]): Resource {
  return add(draft, name, typeFor('security-group'), { rules });
}
