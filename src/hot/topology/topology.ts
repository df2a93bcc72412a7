import type { GraphEdge, GraphNode, Hue } from '../graph';
import type { Role } from '../kinds';
import type { ScopedGraph } from './scopes';
import type { TrafficLayer } from './traffic-layer';

/** What a stack builds through all its files, as a network diagram. Each node of its graph has one place in a zone. */
export interface Topology extends TopologyContent, ScopedGraph {
  /** Set if the Traffic layer was asked for. */
  readonly traffic?: TrafficLayer | undefined;
}

/** The part of a topology that is laid out, and that a filter reduces. */
export interface TopologyContent {
  readonly zones: readonly Zone[];
  readonly cables: readonly Cable[];
  readonly links: readonly CardLink[];
}

/** An icon is that of a role, or one of the few that only this view uses. */
export type TopologyIcon = Role | 'members' | 'doubt';

/** The nested template that something is written in. */
export interface NestedSource {
  /** The file's name without its folder. */
  readonly file: string;
  /** The groups and nested templates that hold it, the outermost first. */
  readonly holders: readonly GraphNode[];
  /** The outermost holder has no other place in the picture, so it is shown and found here. */
  readonly showsHolder: boolean;
}

/** A box of cards. A router is a zone of one card, and has no frame. */
export interface Zone {
  /** The id of its network or router, if it has one. */
  readonly id: string;
  readonly kind: 'external' | 'router' | 'network' | 'hosts' | 'shared';
  readonly title: string;
  /** What is in it and on it, in a few words. */
  readonly summary: string;
  /** With its subnets and its colour. */
  readonly network?: GraphNode | undefined;
  /** The caption of each of the network's subnets: its range, if that is known. */
  readonly ranges: readonly string[];
  readonly source?: NestedSource | undefined;
  /** The other resources of a file that only holds networks. */
  readonly parts: readonly GraphNode[];
  readonly cards: readonly TopologyCard[];
  /** It is collapsed until the user expands it. */
  readonly startsCollapsed?: boolean | undefined;
  /** If it is collapsed: the ids of all that would be drawn inside. */
  readonly collapsed?: readonly string[] | undefined;
}

export interface TopologyCard {
  readonly node: GraphNode;
  readonly icon: TopologyIcon;
  /** The name that tells it apart in the whole stack. */
  readonly title: string;
  readonly subtitle: string;
  /** How many like members or copies it stands for, as it is shown: `3`, or `?`. */
  readonly count?: string | undefined;
  /** The group whose members it stands for. */
  readonly group?: GraphNode | undefined;
  readonly source?: NestedSource | undefined;
  /** For a server: its path, and the path or name of the network in whose box it lies. */
  readonly server?: { readonly path: string; readonly network: string | undefined } | undefined;
  /** For a server or load balancer: the shortest path by which a question about traffic can name it. */
  readonly trafficName?: string | undefined;
  /** In the Traffic layer: the ports that are open between its members, or within one of its security groups. */
  readonly openWithin?: string | undefined;
  /** The id under which a released version saved the position of this card, if that is another. */
  readonly formerId?: string | undefined;
  /** Resources that are shown as small icons in the heading, such as a router's interfaces. */
  readonly parts: readonly GraphNode[];
  readonly rows: readonly CardRow[];
  /** How many rows a filter has taken off. */
  readonly omitted?: number | undefined;
}

export interface CardRow {
  /** What a click selects, unless the row has an edge. */
  readonly node: GraphNode;
  /** The node has its place elsewhere, as a security group does on the first card that uses it. It has no chips here. */
  readonly isReference?: true | undefined;
  /** The id of the edge that a click selects, for an interface that has no port resource. */
  readonly edge?: string | undefined;
  readonly icon: TopologyIcon;
  readonly label: string;
  /** Its chief fact, such as an address or a size. */
  readonly note?: string | undefined;
  /** The full text, where the label is a summary. */
  readonly detail?: string | undefined;
  /** How far it is indented beneath the row that it belongs to. */
  readonly depth: number;
  /** The colour of the network that it is on. */
  readonly hue?: Hue | undefined;
  /** Resources that only serve the row's own, such as a volume's attachment. They are shown as small icons. */
  readonly parts: readonly GraphNode[];
}

/** A line between zones, which is always drawn. */
export interface Cable {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly hue: Hue | undefined;
  /** A router's cable may be one edge. A box's stands for all that its cards have on a further network. */
  readonly edge?: GraphEdge | undefined;
}

/** A labelled arrow between two cards, such as from a load balancer to the servers behind it. */
export interface CardLink {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly label: string;
  /** Set for an arrow of the Traffic layer. */
  readonly traffic?: 'exposed' | 'flow' | undefined;
}

/** A row or heading shows at most this many parts as icons. */
export const MAX_PART_ICONS = 3;

/** The prefix is stored in saved positions. */
const SHELF = 'shelf:';

/** Returns the id of a box that is no network. */
export function shelfId(title: string): string {
  return SHELF + title;
}

export function isShelf(id: string): boolean {
  return id.startsWith(SHELF);
}

/** In a large stack of several files, this one box holds all that is on no network. */
export const OTHERS_TITLE = 'Other resources';
export const OTHERS_SHELF = shelfId(OTHERS_TITLE);

/** Returns the parts that get an icon. Those of nested templates get none, which keeps their cards short. */
export function iconParts({ parts, source }: Pick<TopologyCard, 'parts' | 'source'>): GraphNode[] {
  const holder = source?.showsHolder ? source.holders.slice(0, 1) : [];
  return [...holder, ...parts.filter(({ origin }) => !origin)];
}

export function withinText(ports: string): string {
  return `${ports} within`;
}

/** Returns the line under a card's name. */
export function cardSubtitle({
  subtitle,
  source,
  omitted,
}: Pick<TopologyCard, 'subtitle' | 'source' | 'omitted'>): string {
  return [omitted && `${omitted} hidden`, subtitle, source?.file].filter(Boolean).join(' · ');
}

/** Returns the nodes that have their place on a row. */
export function nodesOnRow({ node, isReference, parts }: CardRow): readonly GraphNode[] {
  return isReference ? parts : [node, ...parts];
}

/** Returns the nodes that have their place on a card. Several cards may share a holder. */
export function nodesOnCard({ node, source, parts, rows }: TopologyCard): GraphNode[] {
  return [node, ...(source?.holders ?? []), ...parts, ...rows.flatMap(nodesOnRow)];
}

/** Returns the nodes that have their place in a zone's heading. */
export function nodesOnHeading({ network, source, parts }: Omit<Zone, 'cards'>): GraphNode[] {
  return [...(network ? [network] : []), ...(source?.holders ?? []), ...parts];
}
