/** The sections on what a stack builds. */
import { MASK } from '../hot/evaluate';
import { groupBy } from '../hot/model';
import {
  type Field,
  type Key,
  knownValue,
  type List,
  type LoadBalancer,
  type Named,
  type NetworkModel,
  type Placed,
  type Subnet,
  thingNamedBy,
  totalsOf,
} from '../hot/network';
import type { Stack } from '../hot/stack';
import { formatNumber } from '../hot/words';
import { list, type Row, type Section, table } from './document';

const NOT_KNOWN = 'not known';

export function serversSection(model: NetworkModel): Section {
  const servers = rowsOf(model.servers, (server) => [
    fieldText(server.flavor),
    fieldText(server.image, (image) => image ?? 'boots from a volume'),
    linesOf(server.ports, (key) => portText(model, key)),
    [...new Set(linesOf(server.ports, (key) => groupNames(model, key)))],
    linesOf(server.volumes, (key) => fieldText(model.volumes.get(key)?.gigabytes, (size) => `${size} GB`)),
    server.source.file,
  ]);
  const balancers = rowsOf(model.loadBalancers, (balancer) => [
    portText(model, balancer.port),
    listenerLines(model, balancer),
  ]);
  const columns = ['Server', 'Count', 'Flavor', 'Image', 'Networks', 'Security groups', 'Volumes', 'File'];
  return {
    heading: 'Servers',
    blocks: [
      table(columns, servers, noneIn(model)),
      ...(balancers.length > 0
        ? [table(['Load balancer', 'Count', 'Network', 'Listeners'], balancers, '')]
        : []),
    ],
  };
}

export function networksSection(model: NetworkModel): Section {
  const subnetsOf = groupBy(model.subnets.values(), ({ network }) => knownValue(network) ?? '');
  const routers = [...model.routers.values()].flatMap((router) =>
    router.interfaces.items.map(({ subnet }) => ({ router, subnet: knownValue(subnet) })),
  );
  const routersOf = groupBy(routers, ({ subnet }) => subnet);
  const cellsOf = (subnet: Subnet): Row => [
    nameOf(subnet),
    subnet.isOutside ? '' : fieldText(subnet.cidr),
    subnet.isOutside ? '' : fieldText(subnet.gatewayIp, (address) => address ?? 'none'),
    (routersOf.get(subnet.key) ?? []).map(({ router }) => {
      const gateway = knownValue(router.gateway);
      return nameOf(router) + (gateway ? `, to ${nameOf(model.networks.get(gateway.key))}` : '');
    }),
  ];
  const rows = [...model.networks.values(), undefined].flatMap((network): Row[] => {
    const marks = [
      knownValue(network?.isExternal) && 'external',
      network?.isOutside && 'outside the stack',
    ].filter(Boolean);
    const name = nameOf(network) + (marks.length > 0 ? ` (${marks.join(', ')})` : '');
    const subnets = subnetsOf.get(network?.key ?? '') ?? [];
    if (subnets.length > 0) return subnets.map((subnet) => [name, ...cellsOf(subnet)]);
    return network ? [[name, '', '', '', '']] : [];
  });
  return {
    heading: 'Networks',
    blocks: [table(['Network', 'Subnet', 'Range', 'Gateway', 'Router'], rows, noneIn(model))],
  };
}

export function totalsSection(stack: Stack): Section {
  const totals = totalsOf(stack);
  const figures: [string, number][] = [
    ['Servers', totals.servers.reduce((sum, { count }) => sum + count, 0)],
    ...totals.servers.map(({ flavor, count }): [string, number] => [
      `Servers of ${flavor === undefined ? 'a flavor that is not known or hidden' : `the flavor ${flavor}`}`,
      count,
    ]),
    ['Ports', totals.ports],
    ['Floating IPs', totals.floatingIps],
    ['Networks', totals.networks],
    ['Subnets', totals.subnets],
    ['Routers', totals.routers],
    ['Security groups', totals.securityGroups],
    ['Security rules', totals.securityRules],
    ['Load balancers', totals.loadBalancers],
    ['Volumes', totals.volumes],
    ['Gigabytes in volumes', totals.gigabytes],
  ];
  return {
    heading: 'Totals',
    blocks: [
      table(
        ['What', 'Total'],
        figures.map(([what, count]) => [what, formatNumber(count)]),
        '',
      ),
      ...list(
        'There may be more, since these are not counted in full:',
        totals.gaps.map(({ text }) => text),
      ),
      ...list(
        'These are counted at their first size:',
        totals.growth.map(({ text }) => text),
      ),
    ],
  };
}

export function noneIn({ gaps }: NetworkModel): string {
  return gaps.length > 0 ? 'None that is known.' : 'None.';
}

/** Each row starts with a path and a count. The members of a group share a row if all that it says is true of each. */
function rowsOf<Thing extends Named<string>>(
  things: ReadonlyMap<Key, Thing>,
  cellsOf: (thing: Thing) => Row,
): Row[] {
  const built = [...things.values()].filter(({ isOutside }) => !isOutside);
  return [...groupBy(built, ({ typicalKey }) => typicalKey)].flatMap(([typicalKey, members]) => {
    const rows = members.map((member) => [member.key, countText([member]), ...cellsOf(member)]);
    const [first = []] = rows;
    const areAlike = rows.length > 1 && new Set(rows.map((row) => JSON.stringify(row.slice(1)))).size === 1;
    return areAlike ? [[typicalKey, countText(members), ...first.slice(2)]] : rows;
  });
}

function countText(things: readonly Placed[]): string {
  const sum = things.reduce((total, { count }) => total + (knownValue(count) ?? Number.NaN), 0);
  if (Number.isNaN(sum)) return NOT_KNOWN;
  return (things.some(({ mayNotExist }) => mayNotExist) ? 'up to ' : '') + formatNumber(sum);
}

function fieldText<Known>(field: Field<Known> | undefined, write: (value: Known) => string = String): string {
  if (field?.state === 'known') return write(field.value);
  if (field?.state === 'secret') return MASK;
  return field?.doubt.cause === 'parameter' && field.doubt.name ? `‹${field.doubt.name}›` : NOT_KNOWN;
}

function linesOf<Item>({ items, more }: List<Item>, write: (item: Item) => string | string[]): string[] {
  return [...items.flatMap(write), ...(more ? [items.length > 0 ? 'and perhaps more' : NOT_KNOWN] : [])];
}

/** The path of a thing in the stack, or the name by which the stack knows one outside it. */
function nameOf(thing: Named<string> | undefined): string {
  return thing && !thing.isOutside ? thing.key : fieldText(thing?.name);
}

/** Such as "nets/front, 10.0.0.5, floating IP". */
function portText(model: NetworkModel, key: Key): string {
  const port = model.ports.get(key);
  if (!port) return NOT_KNOWN;
  if (port.isOutside) return `the port ${nameOf(port)}`;
  const addresses = port.fixedIps.items.flatMap(({ address }) =>
    address.state === 'unknown' ? [] : fieldText(address),
  );
  const floatingIps = port.floatingIps.items.map((each) =>
    `floating IP ${knownValue(model.floatingIps.get(each)?.address) ?? ''}`.trim(),
  );
  return [
    fieldText(port.network, (network) => nameOf(model.networks.get(network))),
    ...addresses,
    ...floatingIps,
  ].join(', ');
}

function groupNames(model: NetworkModel, key: Key): string[] {
  const port = model.ports.get(key);
  if (knownValue(port?.portSecurity) === false) return ['port security is off'];
  return port ? linesOf(port.securityGroups, (link) => nameOf(model.securityGroups.get(link.key))) : [];
}

/** Such as "HTTP 80 to web/0/server:8080". */
function listenerLines(model: NetworkModel, balancer: LoadBalancer): string[] {
  return linesOf(balancer.listeners, (key) => {
    const listener = model.listeners.get(key);
    const pool = thingNamedBy(listener?.defaultPool, model.pools);
    const members =
      pool &&
      linesOf(pool.members, (each) => {
        const member = model.poolMembers.get(each);
        const device = knownValue(model.ports.get(member?.address.of ?? '')?.device) ?? member?.address.of;
        const server = model.servers.get(device ?? '');
        return `${server && !server.isOutside ? server.typicalKey : fieldText(member?.address.text)} on ${fieldText(member?.port)}`;
      });
    const behind = members?.length ? ` to ${[...new Set(members)].join(', ')}` : '';
    return `${fieldText(listener?.protocol)} ${fieldText(listener?.port)}${behind}`;
  });
}
