/** Finds a place for every node that the network model says nothing of, such as an alarm or a plug-in's type. */
import { badgeRoleOf, type GraphNode, isResource } from '../graph';
import { groupBy } from '../model';
import type { Gap } from '../network';
import { counted } from '../words';
import type { CardDraft, CardDrafts } from './card-drafts';
import type { NetworkBox } from './networks';
import { findOwners } from './owners';
import { isNestedId } from './scopes';

const DEEPEST_ROW = 2;

/** What these are plugged into cannot be seen, so a mere mention of a network counts as being on it. */
const OPAQUE_ROLES: readonly GraphNode['role'][] = ['nested', 'other', 'group', 'scaling-group'];

export function placeOtherResources(drafts: CardDrafts): void {
  const { graph, model } = drafts;
  const gaps = groupBy(model.gaps, ({ key }) => graph.nodeOf(key)?.id);
  const hidesContents = ({ id }: GraphNode): boolean =>
    gaps.get(id)?.some(({ cause }) => cause !== 'unknown-type' && cause !== 'unknown-count') ?? false;
  const unplaced = (): GraphNode[] => [...graph.nodes.values()].filter((node) => !drafts.isPlaced(node));

  for (const node of unplaced()) if (isNestedId(node.id) && hidesContents(node)) addPlainCard(drafts, node);
  const homes = homesOfHolders(drafts);
  const nested = unplaced().filter((node) => isNestedId(node.id) && !homes.has(node.id));
  const own = unplaced().filter(({ id }) => !isNestedId(id) && !homes.has(id));
  const holdsContents = new Set([...graph.nodes.values()].map((node) => graph.holdersOf(node)[0]?.id));
  const needsCard = (node: GraphNode): boolean =>
    hidesContents(node) || (node.layoutRow === 'host' && !holdsContents.has(node.id));
  placeByReferences(drafts, own, homes, needsCard);
  placeWithHolders(drafts, nested, homes);
  for (const [id, found] of gaps) noteGaps(drafts.placeOf(id)?.card, id, found);
}

function noteGaps(card: CardDraft | undefined, id: string, gaps: readonly Gap[]): void {
  if (card?.node.id === id)
    card.doubts.push(...gaps.filter(({ cause }) => cause !== 'unknown-type' && cause !== 'unknown-count'));
}

type Home = { readonly card: CardDraft } | { readonly box: NetworkBox };

/** Returns the first card or box of what each group or nested template holds, and gives the others a place. */
function homesOfHolders(drafts: CardDrafts): Map<string, Home> {
  const { graph, networks, cards } = drafts;
  const homes = new Map<string, Home>();
  const settle = (node: GraphNode, home: Home): void => {
    for (const { id } of graph.holdersOf(node)) if (!homes.has(id)) homes.set(id, home);
  };
  for (const card of cards) if (card.icon !== 'router') settle(card.node, { card });
  for (const box of networks.all) if (isResource(box.node)) settle(box.node, { box });
  for (const card of cards) settle(card.node, { card });
  // A file of security groups or volumes has no card. It is shown beside the first row that comes from it.
  for (const card of cards)
    for (const row of card.rows)
      for (const node of [row.node, ...row.parts].filter(isResource))
        drafts.addParts(
          card,
          row,
          graph.holdersOf(node).filter(({ id }) => !homes.has(id)),
        );
  return homes;
}

/** The top template's resources each get a row or a card, by what refers to what. */
function placeByReferences(
  drafts: CardDrafts,
  nodes: readonly GraphNode[],
  homes: ReadonlyMap<string, Home>,
  needsCard: (node: GraphNode) => boolean,
): void {
  const { edges, networks } = drafts;
  const cardOf = (id: string): CardDraft | undefined => {
    const home = homes.get(id);
    return drafts.placeOf(id)?.card ?? (home && 'card' in home ? home.card : undefined);
  };
  const owners = findOwners(nodes, {
    edges,
    cardOf: (id) => cardOf(id)?.node.id,
    isNetwork: (id) => networks.ofNode(id) !== undefined,
    needsCard,
  });
  for (const node of nodes) if (!owners.has(node.id)) addPlainCard(drafts, node);
  for (const [id, owner] of owners) {
    const [node, card] = [edges.nodes.get(id), cardOf(owner)];
    if (!node || !card) continue;
    const above = drafts.placeOf(owner)?.row;
    const box = networks.attachedTo(node, edges);
    if (box && (node.enabled || !card.node.enabled))
      card.plugs.push({ box, isRemote: node.role === 'floating-ip' || card.key !== undefined });
    const row = drafts.addRow(card, {
      node,
      icon: node.role,
      label: node.name,
      note: box?.title ?? noteOf(node),
      hue: box?.hue,
      depth: above ? Math.min(above.depth + 1, DEEPEST_ROW) : 0,
    });
    if (above)
      card.rows.splice(card.rows.indexOf(above) + 1, 0, ...card.rows.splice(card.rows.indexOf(row), 1));
  }
}

function noteOf({ nature, count }: GraphNode): string | undefined {
  if (nature === 'stub') return 'missing';
  return count && count.tone !== 'unknown' ? `×${count.text}` : undefined;
}

function addPlainCard(drafts: CardDrafts, node: GraphNode): void {
  const facts = node.chips.map(({ text }) => text);
  const card = drafts.addCard({
    node,
    icon: badgeRoleOf(node),
    subtitle: [node.subtitle, ...facts].join(' · '),
    count: node.count?.text,
    group: node.count && !node.copies ? node : undefined,
  });
  for (const edge of drafts.edges.from(node.id)) {
    const box = drafts.networks.ofNode(edge.to);
    const isOpaque = OPAQUE_ROLES.includes(node.role);
    if (!box || !(edge.kind === 'attachment' || (edge.kind === 'reference' && isOpaque))) continue;
    const isRemote =
      node.role === 'router' || node.role === 'floating-ip' || (isOpaque && box.hue === 'external');
    card.plugs.push({ box, edge, isRemote });
  }
}

/** What is left of a nested template is summed up in one row, on the nearest card or box that comes from it. */
function placeWithHolders(
  drafts: CardDrafts,
  nodes: readonly GraphNode[],
  homes: ReadonlyMap<string, Home>,
): void {
  const byHolder = groupBy(
    nodes.filter((node) => !drafts.isPlaced(node)),
    (node) =>
      drafts.graph.holdersOf(node).findLast((holder) => homes.has(holder.id) || drafts.isPlaced(holder))?.id,
  );
  const byCard = new Map<CardDraft, GraphNode[]>();
  for (const [holder, contents] of byHolder) {
    const home = homes.get(holder);
    const place = drafts.placeOf(holder);
    const card = home && 'card' in home ? home.card : place?.card;
    if (home && 'box' in home) home.box.parts.push(...contents);
    else if (card && (place?.row || card.icon === 'router')) drafts.addParts(card, place?.row, contents);
    else if (card) byCard.set(card, [...(byCard.get(card) ?? []), ...contents]);
    else drafts.networks.ofNode(holder)?.parts.push(...contents);
  }
  for (const [card, [first, ...others]] of byCard) {
    if (!first) continue;
    const names = [first, ...others].map(({ name }) => name);
    const row = drafts.addRow(card, {
      node: first,
      icon: others.length > 0 ? 'other' : first.role,
      label:
        others.length > 0
          ? counted(names.length, card.rows.length > 0 ? 'other resource' : 'resource')
          : first.name,
      detail: names.join('\n'),
    });
    drafts.addParts(card, row, others);
  }
}
