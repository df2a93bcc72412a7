import type { GraphNode } from '../graph';
import { groupBy } from '../model';
import { knownValue } from '../network';
import { shortPathOf } from '../traffic';
import { abridged } from '../words';
import type { CardDraft, CardDrafts, RowDraft } from './card-drafts';
import type { NetworkBox } from './networks';
import { isNestedId } from './scopes';
import type { StackGraph } from './stack-graph';
import { type CardRow, MAX_PART_ICONS, type NestedSource, type TopologyCard } from './topology';

export interface FinishedCard {
  readonly card: TopologyCard;
  readonly draft: CardDraft;
  /** The network in whose box it lies. */
  readonly home: NetworkBox | undefined;
}

/** Gives each drawn thing its `NestedSource`. The first from a holder shows that holder. */
export function sourceFinder(drafts: CardDrafts): (node: GraphNode) => NestedSource | undefined {
  const shown = new Set<string>();
  return (node) => {
    const [file, holders] = [drafts.graph.fileOf(node), drafts.graph.holdersOf(node)];
    const [outermost] = holders;
    if (file === undefined || !outermost || node.nature === 'stand-in') return undefined;
    const showsHolder = !shown.has(outermost.id) && !drafts.isPlaced(outermost);
    shown.add(outermost.id);
    return { file: file.replace(/^.*\//, ''), holders, showsHolder };
  };
}

export function finishCards(
  drafts: CardDrafts,
  cards: readonly CardDraft[],
  sourceOf: ReturnType<typeof sourceFinder>,
): FinishedCard[] {
  const names = cardNames(cards, drafts.graph);
  return cards.map((draft) => {
    const { node, icon, count, group, key } = draft;
    const home = icon === 'router' ? undefined : draft.plugs.find(({ isRemote }) => !isRemote)?.box;
    const source = sourceOf(node);
    const { title = node.name, namedAfter } = names.get(draft) ?? {};
    const [parts, spilled] = splitParts(draft.parts, 0);
    const card: TopologyCard = {
      node,
      icon,
      title,
      subtitle: [draft.subtitle, source ? undefined : draft.secondFact].filter(Boolean).join(' · '),
      count,
      group,
      source,
      server:
        icon === 'server' && key !== undefined && node.nature === 'resource'
          ? { path: drafts.members.firstMemberPath(key.split('/')).join('/'), network: home?.reference }
          : undefined,
      trafficName: key === undefined ? undefined : shortPathOf(drafts.model, key, drafts.members.idPath(key)),
      formerId: namedAfter?.id,
      parts,
      rows: [...spilled, ...draft.rows.flatMap(finishRow), ...membersRow(drafts, draft), ...doubtRow(draft)],
    };
    return { card, draft, home };
  });
}

function finishRow(row: RowDraft): CardRow[] {
  const [parts, spilled] = splitParts(row.parts, row.depth + 1);
  return [{ ...row, parts }, ...spilled];
}

/** Every resource of the top template is in sight, so those that find no room among the icons become rows. */
function splitParts(parts: readonly GraphNode[], depth: number): [GraphNode[], CardRow[]] {
  const own = parts.filter(({ id }) => !isNestedId(id));
  const nested = parts.filter(({ id }) => isNestedId(id));
  const rows = own
    .slice(MAX_PART_ICONS)
    .map((node): CardRow => ({ node, icon: node.role, label: node.name, depth, parts: [] }));
  return [[...own.slice(0, MAX_PART_ICONS), ...nested], rows];
}

/** Lists the names that a group's servers will have. */
function membersRow({ members, model }: CardDrafts, { group, key }: CardDraft): CardRow[] {
  if (!group || key === undefined) return [];
  const names = new Set(
    members.standsFor(key).flatMap((each) => knownValue(model.servers.get(each.key)?.name) ?? []),
  );
  if (names.size < 2) return [];
  const label = [...names].slice(0, 6).join(', ');
  return [
    {
      node: group,
      isReference: true,
      icon: 'members',
      label,
      detail: abridged([...names], 20),
      depth: 0,
      parts: [],
    },
  ];
}

function doubtRow({ node, doubts }: CardDraft): CardRow[] {
  const texts = [...new Set(doubts.map(({ text }) => text))];
  const [label, ...others] = texts;
  if (label === undefined) return [];
  const note = others.length > 0 ? `+${others.length}` : undefined;
  return [
    { node, isReference: true, icon: 'doubt', label, note, detail: texts.join('\n'), depth: 0, parts: [] },
  ];
}

interface CardName {
  readonly title: string;
  /** The holder whose name the card has taken. */
  readonly namedAfter?: GraphNode | undefined;
}

/**
 * A nested template's only server is called after the resource that uses the template: `db`, not `server`. Cards
 * that would still share a name get the names of their holders, and then their members, in front.
 */
function cardNames(cards: readonly CardDraft[], graph: StackGraph): Map<CardDraft, CardName> {
  const contents = new Map<string, CardDraft[]>();
  for (const card of cards)
    for (const { id } of graph.holdersOf(card.node))
      if (!contents.get(id)?.push(card)) contents.set(id, [card]);
  const chiefs = new Map(Array.from(contents, ([id, inside]) => [id, chiefCardsOf(inside)]));

  const names = new Map<CardDraft, CardName>();
  for (const card of cards) {
    const namedAfter = graph.holdersOf(card.node).find(({ id }) => chiefs.get(id)?.has(card));
    names.set(card, { title: card.title ?? namedAfter?.name ?? card.node.name, namedAfter });
  }
  const holderPath = (card: CardDraft, { title, namedAfter }: CardName): string => {
    const holders = graph.holdersOf(card.node);
    const above = holders.slice(0, namedAfter ? holders.indexOf(namedAfter) : undefined).at(-1);
    return above ? `${above.name}/${title}` : title;
  };
  const memberPath = ({ key, group }: CardDraft, { title }: CardName): string => {
    const steps = key?.split('/') ?? [];
    return group ? `${title}/${steps[steps.lastIndexOf(group.name) + 1] ?? ''}` : (key ?? title);
  };
  for (const lengthen of [holderPath, memberPath])
    for (const namesakes of groupBy(names, ([, { title }]) => title).values())
      for (const [card, name] of namesakes.length > 1 ? namesakes : [])
        names.set(card, { ...name, title: lengthen(card, name) });
  return names;
}

/** Returns the cards that a holder exists for: those of its only server or, if it has none, its only load balancer. */
function chiefCardsOf(cards: readonly CardDraft[]): Set<CardDraft> {
  const servers = cards.filter(({ icon }) => icon === 'server');
  const candidates = servers.length > 0 ? servers : cards.filter(({ icon }) => icon === 'load-balancer');
  // Members that differ have several cards for one resource.
  const isOneResource =
    new Set(candidates.map(({ node, group }) => `${group?.name} ${node.name}`)).size === 1;
  const areMembers =
    candidates.length === 1 || candidates.every(({ group }) => group && group === candidates[0]?.group);
  return new Set(isOneResource && areMembers ? candidates : []);
}
