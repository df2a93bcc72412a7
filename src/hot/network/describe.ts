/** Describes the things of the model as the services' APIs would, in the form that tools/stack-oracle prints. */

import { ANY_MEMBER, MASK, pythonJson } from '../evaluate';
import type { Data, DataMap } from '../syntax';
import { knownValue, mapField } from './fields';
import { addressText } from './ip';
import type * as Model from './model';
import type { Field, Key, List, NetworkModel, Placed } from './model';

/** A field that is undefined cannot be known before launch. */
type Fields = Readonly<Record<string, Data | undefined>>;

export interface Description {
  readonly placed: Placed;
  readonly fields: DataMap;
}

/** Returns every resource that would be created, and the ports and volumes that have no resource, by path. */
export function describeBuilt(model: NetworkModel): Map<string, Description> {
  return new Describer(model).all();
}

function stated(fields: Fields): DataMap {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}

function shown<T extends Data>(field: Field<T>): Data | undefined {
  return field.state === 'secret' ? MASK : knownValue(field);
}

/** Undefined unless the list is settled and each item can be described. */
function listed<T>({ items, more }: List<T>, describe: (item: T) => Data | undefined): Data[] | undefined {
  const described = items.map(describe);
  return !more && described.every((item) => item !== undefined) ? described : undefined;
}

/** For a list whose order means nothing. */
function sorted(items: Data[] | undefined): Data[] | undefined {
  return items
    ?.map((item) => ({ item, text: pythonJson(item, 'as written') }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ item }) => item);
}

function isTypical({ source }: Placed): boolean {
  return source.resource.includes(ANY_MEMBER);
}

class Describer {
  private readonly things = new Map<Key, Model.Named<string>>();
  /** The paths of the ports and volumes that go by their server's. */
  private readonly paths = new Map<Key, string>();

  constructor(private readonly model: NetworkModel) {
    const { resources, gaps, ...maps } = model;
    for (const map of Object.values(maps)) for (const [key, thing] of map) this.things.set(key, thing);
    for (const server of model.servers.values()) {
      if (server.isOutside || isTypical(server)) continue;
      if (!server.ports.more) this.numberParts(`${server.key}:port`, this.portsInNovasOrder(server));
      if (!server.hasUnknownDisks) this.numberParts(`${server.key}:volume`, server.volumes.items);
    }
    for (const balancer of model.loadBalancers.values())
      if (resources.has(balancer.key) && !isTypical(balancer)) this.paths.set(balancer.port, balancer.port);
  }

  all(): Map<string, Description> {
    const entries = [
      ...[...this.model.resources.values()]
        .filter((resource) => !isTypical(resource))
        .map((placed) => [placed.key, placed] as const),
      ...Array.from(this.paths, ([key, path]) => [path, this.things.get(key)] as const),
    ];
    entries.sort(([a], [b]) => Number(a > b) - Number(a < b));
    return new Map(
      entries.flatMap(([path, placed]) =>
        placed ? [[path, { placed, fields: stated(this.describe(placed.key)) }]] : [],
      ),
    );
  }

  private numberParts(prefix: string, keys: readonly Key[]): void {
    for (const [index, key] of keys.entries())
      if (!this.model.resources.has(key)) this.paths.set(key, prefix + index);
  }

  /** Nova shows a server's ports by network, and those without an address not at all. */
  private portsInNovasOrder({ ports }: Model.Server): Key[] {
    const networks = ports.items.map((key) => {
      const port = this.model.ports.get(key);
      if (port?.fixedIps.items.length === 0 && !port.fixedIps.more) return undefined;
      return knownValue(port?.network) ?? key;
    });
    return ports.items
      .map((key, index) => ({
        key,
        rank: networks[index] === undefined ? networks.length : networks.indexOf(networks[index]),
      }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ key }) => key);
  }

  private readonly pathOf = (key: Key): Data | undefined => {
    const thing = this.things.get(key);
    if (this.paths.has(key) || !thing) return this.paths.get(key);
    if (this.model.resources.has(key)) return isTypical(thing) ? undefined : key;
    return thing.isOutside ? shown(thing.name) : undefined;
  };

  private reference(field: Field<Key | Model.Link | null>): Data | undefined {
    if (field.state !== 'known') return field.state === 'secret' ? MASK : undefined;
    const { value } = field;
    return value === null ? null : this.pathOf(typeof value === 'string' ? value : value.key);
  }

  private describe(key: Key): Fields {
    const { model } = this;
    const as = <Thing extends Model.Named<string>>(
      kind: string,
      things: ReadonlyMap<Key, Thing>,
      describe: (thing: Thing) => Fields,
      hasName = true,
    ): Fields | undefined => {
      const thing = things.get(key);
      return (
        thing && {
          kind,
          name: hasName && !thing.isOutside ? shown(thing.name) : undefined,
          ...describe(thing),
        }
      );
    };
    return (
      as('server', model.servers, (server) => this.server(server)) ??
      as('port', model.ports, (port) => this.port(port)) ??
      as('server_group', model.serverGroups, (group) => ({
        policies: shown(group.policies),
        members: this.unordered(group.members),
      })) ??
      as('network', model.networks, (network) => this.network(network)) ??
      as('subnet', model.subnets, (subnet) => this.subnet(subnet)) ??
      as('router', model.routers, (router) => this.router(router)) ??
      as('floating_ip', model.floatingIps, (address) => this.floatingIp(address)) ??
      as('security_group', model.securityGroups, (group) => this.securityGroup(group)) ??
      as('rule', model.separateRules, ({ group, rule }) => ({
        security_group: this.reference(group),
        ...this.rule(rule),
      })) ??
      as('volume', model.volumes, (volume) => this.volume(volume)) ??
      as('balancer', model.loadBalancers, (balancer) => this.balancer(balancer)) ??
      as('listener', model.listeners, (listener) => this.listener(listener), false) ??
      as('pool', model.pools, (pool) => this.pool(pool), false) ??
      {}
    );
  }

  private unordered(keys: List<Key>): Data | undefined {
    return sorted(listed(keys, this.pathOf));
  }

  private server(server: Model.Server): Fields {
    return {
      flavor: shown(server.flavor),
      image: shown(server.image),
      key_name: shown(server.keyName),
      metadata: shown(server.metadata),
      ports: listed({ items: this.portsInNovasOrder(server), more: server.ports.more }, this.pathOf),
      volumes: listed(server.volumes, this.pathOf),
    };
  }

  private network(network: Model.Network): Fields {
    return {
      subnets: this.unordered(network.subnets),
      external: shown(network.isExternal),
      port_security: shown(network.portSecurity),
    };
  }

  private subnet(subnet: Model.Subnet): Fields {
    return {
      network: this.reference(subnet.network),
      cidr: shown(subnet.cidr),
      gateway_ip: shown(subnet.gatewayIp),
      allocation_pools: shown(
        mapField(subnet.allocationPools, (pools) =>
          pools.map(({ first, last }) => ({ start: addressText(first), end: addressText(last) })),
        ),
      ),
      enable_dhcp: shown(subnet.hasDhcp),
      dns_nameservers: shown(subnet.dnsServers),
      host_routes: this.routes(subnet.hostRoutes),
    };
  }

  private routes(routes: List<Model.Route>): Data | undefined {
    return sorted(
      listed(routes, (route) =>
        stated({ destination: shown(route.destination.text), nexthop: shown(route.nextHop.text) }),
      ),
    );
  }

  private port(port: Model.Port): Fields {
    const subnets = listed(port.fixedIps, ({ subnet }) => this.reference(subnet));
    const fixedIps = port.fixedIps.items.map(({ subnet, address }) =>
      stated({ subnet: this.reference(subnet), address: shown(address) }),
    );
    const device = this.reference(port.device);
    const isBalancers = this.model.loadBalancers.has(knownValue(port.device) ?? '');
    return {
      network: this.reference(port.network),
      subnets: sorted(subnets && [...new Set(subnets)]),
      fixed_ips: port.areFixedIpsInOrder ? fixedIps : undefined,
      security_groups: sorted(listed(port.securityGroups, ({ key }) => this.pathOf(key))),
      floating_ips: this.unordered(port.floatingIps),
      port_security: shown(port.portSecurity),
      allowed_address_pairs: sorted(listed(port.addressPairs, ({ address }) => shown(address.text))),
      // Whether a subport has a device depends on Neutron's driver.
      device:
        port.trunk !== undefined
          ? undefined
          : isBalancers && typeof device === 'string'
            ? `lb-${device}`
            : device,
    };
  }

  private router(router: Model.Router): Fields {
    return {
      routes: this.routes(router.routes),
      gateway: this.reference(router.gateway),
      subnets: sorted(listed(router.interfaces, ({ subnet }) => this.reference(subnet))),
    };
  }

  private floatingIp(floatingIp: Model.FloatingIp): Fields {
    return {
      network: this.reference(floatingIp.network),
      port: this.reference(floatingIp.port),
      address: shown(floatingIp.address),
      fixed_address: shown(floatingIp.fixedAddress),
    };
  }

  private securityGroup({ rules }: Model.SecurityGroup): Fields {
    return {
      rules: sorted(
        listed(rules, (rule) => (knownValue(rule.count) === 1 ? stated(this.rule(rule)) : undefined)),
      ),
    };
  }

  private rule({ direction, ethertype, protocol, portMin, portMax, remote }: Model.SecurityRule): Fields {
    const otherwise = remote.kind === 'unknown' ? undefined : null;
    return {
      direction: shown(direction),
      ethertype: shown(ethertype),
      protocol: shown(protocol),
      port_range_min: shown(portMin),
      port_range_max: shown(portMax),
      remote_ip_prefix: remote.kind === 'prefix' ? shown(remote.prefix.text) : otherwise,
      remote_group: remote.kind === 'group' ? this.pathOf(remote.group) : otherwise,
    };
  }

  /** An attachment's device is left out, since the hypervisor need not use the name that is asked for. */
  private volume({ gigabytes, isBootable, attachments, isOutside }: Model.Volume): Fields {
    const list = isOutside && attachments.items.length > 0 ? { items: attachments.items } : attachments;
    return {
      size: shown(gigabytes),
      bootable: shown(isBootable),
      attachments: sorted(listed(list, ({ server }) => stated({ server: this.reference(server) }))),
    };
  }

  private balancer(balancer: Model.LoadBalancer): Fields {
    const port = this.model.ports.get(balancer.port);
    // Neutron may add addresses by SLAAC, which are not the balancer's.
    const [vip] = port?.fixedIps.items.filter(({ source }) => source !== port.source) ?? [];
    return {
      subnet: vip && this.reference(vip.subnet),
      address: vip && shown(vip.address),
      floating_ips: port && this.unordered(port.floatingIps),
      listeners: this.unordered(balancer.listeners),
      pools: this.unordered(balancer.pools),
    };
  }

  private listener(listener: Model.Listener): Fields {
    return {
      protocol: shown(listener.protocol),
      protocol_port: shown(listener.port),
      pool: this.reference(listener.defaultPool),
    };
  }

  private pool(pool: Model.Pool): Fields {
    const members = listed(pool.members, (key) => {
      const [member, path] = [this.model.poolMembers.get(key), this.pathOf(key)];
      if (!member || path === undefined) return undefined;
      const { subnet, address, port } = member;
      return stated({
        member: path,
        subnet: this.reference(subnet),
        address: shown(address.text),
        protocol_port: shown(port),
      });
    });
    return {
      protocol: shown(pool.protocol),
      lb_algorithm: shown(pool.algorithm),
      monitor: this.reference(pool.monitor),
      members: sorted(members),
    };
  }
}
