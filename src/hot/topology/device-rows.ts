/** The rows that the network model gives to the card of a server, load balancer or spare port. */
import type { GraphNode } from '../graph';
import { oncePer } from '../model';
import type { Key, NetworkModel, Port, Server } from '../network';
import { doubtIn, knownValue, thingNamedBy } from '../network';
import { wavesByPath } from '../stack';
import { counted } from '../words';
import type { CardDraft, CardDrafts } from './card-drafts';
import { displayName, distinctEndings } from './fields';
import { isNestedId } from './scopes';
import { MAX_PART_ICONS } from './topology';

export function addPortRow(drafts: CardDrafts, card: CardDraft, port: Port): void {
  const { graph, networks, edges, model } = drafts;
  const own = graph.nodeOf(port.key);
  const box = networks.ofPort(port) ?? networks.attachedTo(own ?? card.node, edges);
  if (box) card.plugs.push({ box });
  const row = drafts.addRow(card, {
    node: own ?? card.node,
    edge: own ? undefined : drafts.edgeInto(card.node, box)?.id,
    icon: 'port',
    label:
      box?.title ?? (port.isOutside ? displayName(port.name) : undefined) ?? own?.name ?? 'unknown network',
    note: port.isOutside ? 'existing port' : addressOf(port, card),
    hue: box?.hue,
  });
  const network = thingNamedBy(port.network, model.networks);
  drafts.addDoubts(card, doubtIn(port.network), network?.isOutside ? doubtIn(network.name) : undefined);
  // An interface attachment names both the server and the port.
  const attachments = own
    ? edges
        .to(own.id)
        .filter(({ from }) => edges.from(from).some(({ to, serves }) => serves && to === card.node.id))
    : [];
  drafts.addParts(
    card,
    row,
    attachments.map(({ from }) => graph.nodes.get(from)).filter((node) => node?.role === 'other'),
  );
}

function addressOf({ fixedIps }: Port, { count }: CardDraft): string {
  const [first, second] = fixedIps.items;
  const address = first?.address;
  if (address?.state === 'secret') return 'hidden';
  if (address?.state === 'known')
    return second || (count ?? '1') !== '1' ? `${address.value} …` : address.value;
  if (!address) return fixedIps.more ? '' : 'no address';
  return address.doubt.cause === 'cloud' ? 'DHCP' : address.doubt.cause === 'member' ? 'by member' : '?';
}

export function addFloatingIpRows(drafts: CardDrafts, card: CardDraft, port: Port): void {
  for (const floatingIp of port.floatingIps.items.flatMap((key) => drafts.model.floatingIps.get(key) ?? [])) {
    const association = drafts.writerOf(knownValue(floatingIp.port));
    const box = drafts.networks.ofKey(knownValue(floatingIp.network));
    if (box) card.plugs.push({ box, isRemote: true });
    const row = drafts.addRow(card, {
      node: drafts.graph.nodeOf(floatingIp.key) ?? association ?? card.node,
      icon: 'floating-ip',
      label: 'floating IP',
      note: knownValue(floatingIp.address) ?? box?.title ?? (floatingIp.isOutside ? 'existing' : undefined),
      hue: 'external',
    });
    drafts.addParts(card, row, [association]);
  }
}

/** A card names this many of its security groups, and counts the rest. */
const MAX_SECURITY_ROWS = 3;

const groupEndings = oncePer(({ securityGroups }: NetworkModel) =>
  distinctEndings(
    [...securityGroups.values()].flatMap(({ typicalKey, isOutside }) => (isOutside ? [] : typicalKey)),
  ),
);

export function addSecurityRows(drafts: CardDrafts, card: CardDraft, ports: readonly Port[]): void {
  const { model, graph } = drafts;
  const links = ports.flatMap((port) => (port.hasImplicitGroup ? [] : port.securityGroups.items));
  const groups = [...new Map(links.map((link) => [link.key, link])).values()].flatMap((link) => {
    const group = model.securityGroups.get(link.key);
    const node = graph.nodeOf(link.key);
    const rules = [...new Set(group?.rules.items.flatMap(({ key }) => graph.nodeOf(key) ?? []))];
    // A group of the card's own template needs no path, whatever other templates call theirs.
    const isFromElsewhere = node && graph.holdersOf(node).at(-1) !== graph.holdersOf(card.node).at(-1);
    const ending = isFromElsewhere ? groupEndings(model).get(group?.typicalKey ?? '') : undefined;
    const label =
      (ending?.includes('/') ? ending : node?.name) ?? displayName(group?.name) ?? 'security group';
    return { node, label, rules, writer: drafts.writerOf(link) ?? card.node };
  });
  const named = groups.length > MAX_SECURITY_ROWS ? groups.slice(0, MAX_SECURITY_ROWS - 1) : groups;
  for (const { node, label, rules, writer } of named) {
    // The top template's rules must all be in sight, so a group with many of them keeps a card of its own.
    const hasOwnCard = rules.filter(({ id }) => !isNestedId(id)).length > MAX_PART_ICONS;
    const row = drafts.addRow(card, {
      node: node ?? writer,
      isReference: !node || hasOwnCard ? true : undefined,
      icon: 'security-group',
      label,
      note: node ? undefined : 'existing',
    });
    if (!row.isReference) drafts.addParts(card, row, rules);
  }
  const [next, ...later] = groups.slice(named.length);
  if (!next) return;
  drafts.addRow(card, {
    node: next.writer,
    isReference: true,
    icon: 'security-group',
    label: counted(later.length + 1, 'more group'),
    detail: [next, ...later].map(({ label }) => label).join('\n'),
  });
}

export function addVolumeRows(drafts: CardDrafts, card: CardDraft, server: Server): void {
  for (const volume of server.volumes.items.flatMap((key) => drafts.model.volumes.get(key) ?? [])) {
    const own = drafts.graph.nodeOf(volume.key);
    const attachments = volume.attachments.items.filter((each) => knownValue(each.server) === server.key);
    const writers = attachments.map((each) => drafts.writerOf(each));
    const size = knownValue(volume.gigabytes);
    const outsideName = volume.isOutside ? displayName(volume.name) : undefined;
    const row = drafts.addRow(card, {
      node: own ?? writers[0] ?? card.node,
      icon: 'volume',
      label: own?.name ?? outsideName ?? (knownValue(volume.isBootable) ? 'boot volume' : 'volume'),
      note: size === undefined ? (volume.isOutside ? 'existing' : undefined) : `${size} GB`,
    });
    drafts.addParts(card, row, writers);
    drafts.addDoubts(card, doubtIn(volume.gigabytes));
  }
}

function inOrderOfCreation({ model, graph }: CardDrafts, keys: readonly Key[]): readonly Key[] {
  if (keys.length < 2) return keys;
  const waves = wavesByPath(graph.top);
  const waveOf = (key: Key): number =>
    waves.get(model.resources.get(key)?.typicalKey ?? key) ?? waves.size + 1;
  return keys.toSorted((a, b) => waveOf(a) - waveOf(b));
}

/** The software of the top template has a row for each config or deployment. That of nested files is summed up. */
export function addSoftwareRows(drafts: CardDrafts, card: CardDraft, server: Server): void {
  const { model, graph } = drafts;
  const nodesOf = (keys: readonly Key[]): GraphNode[] => [
    ...new Set(keys.flatMap((key) => graph.nodeOf(key) ?? [])),
  ];
  const withParts = (key: Key | null | undefined): Key[] =>
    key ? [key, ...(model.configs.get(key)?.parts ?? [])] : [];
  const isNested = ({ id }: GraphNode): boolean => isNestedId(id);

  const configs = nodesOf(server.configs).filter(isNested);
  const [outermost] = configs;
  if (outermost)
    drafts.addParts(
      card,
      drafts.addRow(card, { node: outermost, icon: outermost.role, label: outermost.name }),
      configs,
    );

  const deployments = nodesOf(inOrderOfCreation(drafts, server.deployments));
  const [first, ...others] = deployments.filter(isNested);
  if (first) {
    const names = [first, ...others].map(({ name }) => name);
    const label = names.length > 2 ? counted(names.length, 'deployment') : names.join(', ');
    const row = drafts.addRow(card, { node: first, icon: 'deployment', label, detail: names.join('\n') });
    const used = server.deployments.flatMap((key) =>
      withParts(knownValue(model.deployments.get(key)?.config)),
    );
    drafts.addParts(card, row, [...others, ...nodesOf(used).filter(isNested)]);
  }
  for (const node of deployments.filter((each) => !isNested(each)))
    drafts.addRow(card, { node, icon: node.role, label: node.name });
}
