import { deepEqual } from 'fast-equals';
import { allNodes, type Graph, type GraphNode, withCarried } from '../graph';
import { type Category, kindFor, type Role } from '../kinds';
import {
  type CardRow,
  nodesOnCard,
  nodesOnHeading,
  type TopologyCard,
  type TopologyContent,
  type TopologyIcon,
  type Zone,
} from './topology';

/** What the user has chosen not to see. */
export interface TopologyFilter {
  /** Ids of zones. */
  readonly collapsed: readonly string[];
  readonly hidden: readonly Category[];
  /** Ids of nodes. If there are any, only they and their neighbours show. */
  readonly focus: readonly string[];
  /** Whether the box of other resources, which starts collapsed, has been expanded. */
  readonly showsOthers?: boolean | undefined;
}

export const NO_FILTER: TopologyFilter = { collapsed: [], hidden: [], focus: [] };

export function categoryOf(role: Role): Category {
  return kindFor(role).category ?? 'other';
}

/** Returns the category by which a card or row is hidden. A row that only comments on its card has none. */
function categoryOfIcon(icon: TopologyIcon): Category | undefined {
  if (icon === 'members' || icon === 'doubt') return undefined;
  return categoryOf(icon);
}

/** Makes a filter follow renamed nodes, and drops its focus on any that has gone. It stays the same object if it can. */
export function updateFilter(
  filter: TopologyFilter,
  graph: Graph,
  renamed: ReadonlyMap<string, string>,
): TopologyFilter {
  const follow = (id: string): string => renamed.get(id) ?? id;
  const ids = new Set(filter.focus.length > 0 ? allNodes(graph).map(({ id }) => id) : []);
  const focus = filter.focus.map(follow).filter((id) => ids.has(id));
  const updated = { ...filter, focus, collapsed: filter.collapsed.map(follow) };
  return deepEqual(updated, filter) ? filter : updated;
}

export function applyFilter(content: TopologyContent, graph: Graph, filter: TopologyFilter): TopologyContent {
  const { hidden, focus, showsOthers } = filter;
  const near = neighbourhood(content, graph, focus);
  const isNear = ({ id }: GraphNode): boolean => near?.has(id) ?? true;
  const isHidden = ({ icon }: CardRow | TopologyCard): boolean =>
    hidden.some((each) => each === categoryOfIcon(icon));
  const isCollapsed = ({ id, startsCollapsed }: Zone): boolean =>
    filter.collapsed.includes(id) || (startsCollapsed === true && !showsOthers && !near);

  const filterCard = (card: TopologyCard): TopologyCard[] => {
    if (!near && hidden.length === 0) return [card];
    if (isHidden(card) || ![...nodesOnCard(card), ...card.rows.map(({ node }) => node)].some(isNear))
      return [];
    const rows = card.rows.filter((row) => [row.node, ...row.parts].some(isNear) && !isHidden(row));
    const omitted = card.rows.length - rows.length;
    return [omitted === 0 ? card : { ...card, rows, omitted }];
  };
  const zones = content.zones.flatMap((zone): Zone[] => {
    const cards = zone.cards.flatMap(filterCard);
    if (cards.length === 0 && !nodesOnHeading(zone).flatMap(withCarried).some(isNear)) return [];
    if (!isCollapsed(zone) || cards.length === 0) return [{ ...zone, cards }];
    return [{ ...zone, cards: [], collapsed: idsOf(cards.flatMap(nodesOnCard)) }];
  });
  const shown = new Set(zones.flatMap(({ id, cards }) => [id, ...cards.map(({ node }) => node.id)]));
  const joinsShown = ({ from, to }: { from: string; to: string }): boolean =>
    shown.has(from) && shown.has(to);
  return { zones, cables: content.cables.filter(joinsShown), links: content.links.filter(joinsShown) };
}

/** Returns the subjects, the rest of their cards, and all that is joined to them. Undefined if none of them exists. */
function neighbourhood(
  { zones, links }: TopologyContent,
  { edges }: Graph,
  focus: readonly string[],
): Set<string> | undefined {
  if (focus.length === 0) return undefined;
  const wanted = new Set(focus);
  const isWanted = ({ id }: GraphNode): boolean => wanted.has(id);
  const subjects = new Set<string>();
  const neighbours: string[] = [];
  for (const zone of zones) {
    const heading = nodesOnHeading(zone).flatMap(withCarried);
    if (heading.some(isWanted)) {
      for (const { id } of heading) subjects.add(id);
      neighbours.push(...zone.cards.map(({ node }) => node.id));
    }
    for (const card of zone.cards) {
      const isWhole = [card.node, ...(card.source?.holders ?? [])].some(isWanted);
      for (const node of nodesOnCard(card)) if (isWhole || isWanted(node)) subjects.add(node.id);
      if (isWhole) neighbours.push(...card.rows.map(({ node }) => node.id));
    }
  }
  if (subjects.size === 0) return undefined;
  const joins = [...edges.filter(({ kind }) => kind !== 'implicit'), ...links];
  const touching = joins.filter(({ from, to }) => subjects.has(from) || subjects.has(to));
  return new Set([...subjects, ...neighbours, ...touching.flatMap(({ from, to }) => [from, to])]);
}

/** Returns the ids of the nodes that can be seen. */
export function idsShown({ zones }: TopologyContent): Set<string> {
  return new Set(
    idsOf(zones.flatMap((zone) => [...nodesOnHeading(zone), ...zone.cards.flatMap(nodesOnCard)])),
  );
}

function idsOf(nodes: readonly GraphNode[]): string[] {
  return nodes.flatMap(withCarried).map(({ id }) => id);
}
