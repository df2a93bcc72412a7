import { allNodes, type Graph, type GraphEdge, type GraphNode, type Hue } from '../graph';

/** A graph folded for reading as a network diagram. Each node is in it exactly once. */
export interface Topology {
  readonly zones: readonly Zone[];
  readonly cables: readonly Cable[];
}

/** A box of cards. A router is a zone of one card, and has no frame. */
export interface Zone {
  /** The id of its network or router, if it has one. */
  readonly id: string;
  readonly sort: 'external' | 'router' | 'network' | 'hosts' | 'shared';
  readonly title: string;
  /** What is in it and on it, in a few words. */
  readonly summary: string;
  /** With its subnets and its colour. */
  readonly network?: GraphNode | undefined;
  readonly cards: readonly TopologyCard[];
  /** If it is collapsed: the ids of all that would be drawn inside. */
  readonly collapsed?: readonly string[] | undefined;
}

export interface TopologyCard {
  readonly node: GraphNode;
  readonly rows: readonly Row[];
  /** How many rows a lens has taken off. */
  readonly omitted?: number | undefined;
}

/** Something that belongs to a card alone, or a network that the card is plugged into without a port. */
export interface Row {
  /** For a direct attachment, the network, which is drawn elsewhere. */
  readonly node: GraphNode;
  /** The id of the edge, if the row is a direct attachment. */
  readonly edge?: string | undefined;
  /** How far it is indented beneath the row that it belongs to. */
  readonly depth: number;
  /** The colour of the network that it is on. */
  readonly hue?: Hue | undefined;
  /** The name of that network if it is not the card's, or else its chief fact. */
  readonly note?: string | undefined;
}

/** A wire between zones, which is always drawn. */
export interface Cable {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly hue: Hue | undefined;
  /** A router's cable is one edge. A box's stands for all that its cards have on a further network. */
  readonly edge?: GraphEdge | undefined;
}

const SHELF = 'shelf:';

/** The id of a box that is no network. */
export function shelfId(title: string): string {
  return SHELF + title;
}

export function isShelf(id: string): boolean {
  return id.startsWith(SHELF);
}

export type View = 'resources' | 'topology';

/** A card for every resource stops being readable at about this many. */
const MOST_FOR_RESOURCES = 40;

export function countResources(graph: Graph): number {
  return allNodes(graph).filter(({ nature }) => nature === 'resource').length;
}

/** The view in which a graph opens. */
export function defaultView(graph: Graph): View {
  return countResources(graph) > MOST_FOR_RESOURCES ? 'topology' : 'resources';
}

/** The nodes that a card shows: its own, and those of its rows. */
export function nodesOn({ node, rows }: TopologyCard): GraphNode[] {
  return [node, ...rows.filter(({ edge }) => edge === undefined).map((row) => row.node)];
}
