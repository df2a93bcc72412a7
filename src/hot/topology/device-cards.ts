/** The cards of the things that the network model knows: routers, servers, load balancers and spare ports. */
import { edgeId, type GraphNode } from '../graph';
import { isGroup, type Role } from '../kinds';
import { groupBy } from '../model';
import type { Key, LoadBalancer, PoolMember, Router, Server } from '../network';
import { doubtIn, knownValue } from '../network';
import { counted, formatNumber } from '../words';
import type { CardDraft, CardDrafts } from './card-drafts';
import {
  addFloatingIpRows,
  addPortRow,
  addSecurityRows,
  addSoftwareRows,
  addVolumeRows,
} from './device-rows';
import { displayName, totalCount } from './fields';
import type { NamedThing } from './stack-graph';

export function addDeviceCards(drafts: CardDrafts): void {
  const { routers, servers, loadBalancers, ports } = drafts.model;
  for (const router of routers.values()) addRouter(drafts, router);
  for (const server of servers.values()) addServer(drafts, server);
  for (const balancer of loadBalancers.values()) addLoadBalancer(drafts, balancer);
  for (const port of ports.values()) {
    const card = !port.isOutside && startCard(drafts, port, 'port', 'Port');
    if (!card) continue;
    addPortRow(drafts, card, port);
    addFloatingIpRows(drafts, card, port);
    addSecurityRows(drafts, card, [port]);
  }
  for (const member of drafts.model.poolMembers.values()) placeOnServer(drafts, member);
}

/** Returns undefined if the thing has a place already, or another stands for it. */
function startCard(
  drafts: CardDrafts,
  thing: NamedThing,
  role: Role,
  subtitle: string,
  secondFact?: string,
): CardDraft | undefined {
  const { graph, members } = drafts;
  const node = graph.isDrawn(thing) ? graph.nodeOrStandIn(thing, role) : undefined;
  if (!node || drafts.isPlaced(node)) return undefined;
  const way = [...graph.holdersOf(node), node];
  const copies = way.reduce((product, { copies = [] }) => product * (copies.length + 1), 1);
  const alike = members.standsFor(thing.key);
  const total = alike.length === 0 ? 1 : totalCount(alike);
  const group = way.findLast(({ type, count, copies }) => isGroup(type) && count && !copies);
  const isStacked = group !== undefined || copies > 1 || total !== 1;
  const card = drafts.addCard({
    node,
    key: thing.key,
    icon: role,
    title: node.nature === 'stand-in' ? displayName(thing.name) : undefined,
    subtitle: thing.isOutside ? 'existing' : subtitle,
    secondFact,
    group,
    count: isStacked ? (total === undefined ? '?' : formatNumber(total * copies)) : undefined,
  });
  drafts.addDoubts(card, thing.mayNotExist, doubtIn(thing.count));
  return card;
}

function addRouter(drafts: CardDrafts, router: Router): void {
  const card = startCard(drafts, router, 'router', 'Router');
  if (!card) return;
  const { networks, graph } = drafts;
  const gateway = knownValue(router.gateway);
  const connect = (key: Key | undefined, writer: GraphNode | undefined): void => {
    const box = networks.ofKey(key);
    if (box) card.plugs.push({ box, edge: drafts.edgeInto(writer, box), isRemote: true });
    drafts.addParts(card, undefined, [writer]);
  };
  if (gateway) connect(gateway.key, drafts.writerOf(gateway));
  for (const each of router.interfaces.items) {
    const port = each.port === undefined ? undefined : drafts.model.ports.get(each.port);
    connect(knownValue(each.subnet) ?? knownValue(port?.network), drafts.writerOf(each));
    drafts.addParts(card, undefined, [graph.nodeOf(each.port)]);
  }
  drafts.addParts(
    card,
    undefined,
    router.routes.items.map((route) => drafts.writerOf(route)),
  );
  drafts.addDoubts(card, doubtIn(router.gateway));
}

function addServer(drafts: CardDrafts, server: Server): void {
  const { flavor, image } = server;
  const card = startCard(
    drafts,
    server,
    'server',
    knownValue(flavor) ?? 'Server',
    knownValue(image) ?? undefined,
  );
  if (!card) return;
  const ports = server.ports.items.flatMap((key) => drafts.model.ports.get(key) ?? []);
  for (const port of ports) {
    addPortRow(drafts, card, port);
    addFloatingIpRows(drafts, card, port);
  }
  addSecurityRows(drafts, card, ports);
  addVolumeRows(drafts, card, server);
  addSoftwareRows(drafts, card, server);
  drafts.addDoubts(card, server.ports.more, doubtIn(flavor), doubtIn(image), server.volumes.more);
}

function addLoadBalancer(drafts: CardDrafts, balancer: LoadBalancer): void {
  const { model, graph, networks } = drafts;
  if (balancer.isOutside && !graph.nodeOf(balancer.key)) return;
  const card = startCard(drafts, balancer, 'load-balancer', 'Load balancer');
  if (!card) return;
  const port = model.ports.get(balancer.port);
  const box = port && networks.ofPort(port);
  if (port && (graph.nodeOf(port.key) || knownValue(port.fixedIps.items[0]?.address)))
    addPortRow(drafts, card, port);
  else if (box) card.plugs.push({ box });
  if (port) addFloatingIpRows(drafts, card, port);

  const membersOf = (pools: readonly Key[]): PoolMember[] =>
    pools
      .flatMap((key) => model.pools.get(key)?.members.items ?? [])
      .flatMap((key) => model.poolMembers.get(key) ?? []);
  const partsOf = (pools: readonly Key[]): (GraphNode | undefined)[] => [
    ...pools.flatMap((key) => [graph.nodeOf(key), graph.nodeOf(knownValue(model.pools.get(key)?.monitor))]),
    ...membersOf(pools)
      .filter((member) => !serverCardOf(drafts, member))
      .map(({ key }) => graph.nodeOf(key)),
  ];
  for (const listener of balancer.listeners.items.flatMap((key) => model.listeners.get(key) ?? [])) {
    // A pool of LBaaS v1 is its own listener.
    const node = graph.nodeOf(listener.key) ?? (listener.isOutside ? undefined : drafts.writerOf(listener));
    if (!node || !graph.isDrawn(listener)) continue;
    const pools = [knownValue(listener.defaultPool) ?? [], ...listener.otherPools].flat();
    const size = totalCount(membersOf(pools));
    const isSettled =
      listener.defaultPool.state === 'known' && pools.every((key) => !model.pools.get(key)?.members.more);
    const words = [knownValue(listener.protocol), knownValue(listener.port)].filter(
      (word) => word !== undefined,
    );
    const row = drafts.addRow(card, {
      node,
      icon: 'listener',
      label: words.join(' ') || node.name,
      note:
        isSettled && size !== undefined
          ? pools.length === 0
            ? 'no pool'
            : counted(size, 'member')
          : '? members',
    });
    drafts.addParts(card, row, partsOf(pools));
    drafts.addDoubts(card, listener.mayNotExist, doubtIn(listener.port));
  }
  drafts.addParts(card, undefined, partsOf(balancer.pools.items));

  const behind = groupBy(membersOf(balancer.pools.items), (member) => serverCardOf(drafts, member));
  for (const [{ node }, members] of behind) {
    const label = [...new Set(members.map(({ port }) => knownValue(port) ?? '?'))].join(', ');
    drafts.links.push({
      id: `link ${edgeId(card.node.id, node.id)}`,
      from: card.node.id,
      to: node.id,
      label,
    });
  }
}

function serverCardOf(drafts: CardDrafts, { address }: PoolMember): CardDraft | undefined {
  const { ports, floatingIps } = drafts.model;
  const owner = address.of ?? '';
  const port = ports.get(knownValue(floatingIps.get(owner)?.port)?.key ?? owner);
  return drafts.placeOf(drafts.graph.nodeOf(knownValue(port?.device))?.id)?.card;
}

/** A pool member is shown on the interface of its server. */
function placeOnServer(drafts: CardDrafts, member: PoolMember): void {
  const card = serverCardOf(drafts, member);
  const row = card?.rows.find(({ icon }) => icon === 'port');
  if (card) drafts.addParts(card, row, [drafts.graph.nodeOf(member.key)]);
}
