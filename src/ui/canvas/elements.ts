import { type Edge, type Node, Position } from '@xyflow/react';
import { deepEqual } from 'fast-equals';
import { type GraphEdge, type GraphNode, withCarried } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { type Diagnostic, SEVERITIES } from '../../hot/rules/rule';
import type { View } from '../../hot/topology';
import { type Box, elbow, type PlacedCard, type PlacedZone, type Point } from '../../layout';
import { type Anchor, type Frame, type Selection, shifted } from '../../store';
import type { Drawing } from '../../worker';

/** What React Flow is given, in either view. */

/** The worst is first. */
export type Problems = readonly Pick<Diagnostic, 'severity' | 'message'>[];

/** The state of a node that does not come from the template, such as being selected. */
export interface NodeMarks {
  readonly problems: Problems;
  readonly selected: boolean;
  /** The node is selected, or wired to a selected one. */
  readonly related: boolean;
  /** Set while the order of creation is shown. */
  readonly wave: string | undefined;
}

export type CardNode = Node<
  {
    readonly node: GraphNode;
    /** Its own problems, and its subnets'. */
    readonly problems: Problems;
    readonly selectedSubnets: readonly string[];
    /** While the order of creation is shown: the wave of the node, then those of its subnets. */
    readonly waves: readonly (string | undefined)[];
  },
  'card'
>;
export type TopologyCardNode = Node<
  {
    readonly card: Omit<PlacedCard, 'box' | 'key'>;
    readonly marks: NodeMarks;
    readonly rows: readonly NodeMarks[];
    /** The marks of the parts that have icons, by node id. */
    readonly parts: Readonly<Record<string, NodeMarks>>;
  },
  'topology-card'
>;
export type ZoneNode = Node<
  {
    readonly zone: Omit<PlacedZone, 'box' | 'key' | 'cards'>;
    readonly canCollapse: boolean;
    readonly marks: NodeMarks;
    readonly subnets: readonly NodeMarks[];
    readonly parts: Readonly<Record<string, NodeMarks>>;
    /** An SVG path of its cards, when they are too many and too small to be drawn one by one. */
    readonly blocks: string | undefined;
  },
  'zone'
>;
export type CanvasNode = CardNode | TopologyCardNode | ZoneNode;

export type WireEdge = Edge<{
  readonly edge: GraphEdge;
  /** The wire's corners. It is empty until the wire has been routed. */
  readonly points: readonly Point[];
  readonly ends: readonly [Anchor, Anchor];
  /** It has none while one of its ends is dragged. */
  readonly label?: { readonly text: string; readonly at: Point } | undefined;
  /** It is an arrow of the Traffic layer, which a click picks. */
  readonly isArrow?: boolean | undefined;
}>;

export interface CanvasState<V extends View = View> {
  readonly drawing: Drawing<V>;
  /** In the canvas's ids, like all that follows. */
  readonly selection: Selection;
  /** Ids of the nodes that the selection is about. The rest is dimmed, unless there are none. */
  readonly subjects: ReadonlySet<string>;
  /** By node id. Empty unless the order of creation is shown. */
  readonly waves: ReadonlyMap<string, string>;
}

export interface Elements {
  readonly nodes: CanvasNode[];
  readonly edges: WireEdge[];
  /** How many of the selection's wires are left out, for being too many to follow. */
  readonly undrawn?: number | undefined;
}

/** With its size and handles given, React Flow need not measure a node before it can draw the wires. */
export function frameOf(id: string, { x, y, width, height }: Box): Omit<Node, 'data' | 'type'> {
  const handle = { x: width / 2, width: 1, height: 1 };
  return {
    id,
    position: { x, y },
    width,
    height,
    measured: { width, height },
    handles: [
      { ...handle, type: 'target', position: Position.Top, y: 0 },
      { ...handle, type: 'source', position: Position.Bottom, y: height },
    ],
  };
}

export function boxOfNode({ position, width = 0, height = 0 }: CanvasNode): Box {
  return { ...position, width, height };
}

const VERBS: Readonly<Record<GraphEdge['kind'], string>> = {
  attachment: 'is attached to',
  reference: 'refers to',
  depends: 'depends on',
  implicit: 'is made to wait for',
};

export function wireName(
  from: string | undefined,
  { kind }: Pick<GraphEdge, 'kind'>,
  to: string | undefined,
): string {
  return `${from} ${VERBS[kind]} ${to}`;
}

/** Returns a function that gives the problems of some resources, by their node ids. */
export function problemFinder({ problems }: Drawing): (ids: readonly string[]) => Problems {
  const byId = groupBy(problems, ({ node }) => node);
  return (ids) =>
    ids
      .flatMap((id) => byId.get(id) ?? [])
      .map(({ severity, message }) => ({ severity, message }))
      .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

export function idsWithProblems({ problems }: Drawing): string[] {
  return problems.map(({ node }) => node);
}

/** Returns the ids of a node and of the subnets or copies that are drawn on it. */
export function carriedIds(node: GraphNode): string[] {
  return withCarried(node).map(({ id }) => id);
}

/** Returns the elements with some frames moved. Their wires are direct until the worker has routed them. */
export function withShifts(
  elements: Elements,
  frames: ReadonlyMap<string, Frame>,
  shifts: ReadonlyMap<string, Point>,
): Elements {
  if (shifts.size === 0) return elements;
  const nodes = elements.nodes.map((node) => {
    const frame = frames.get(node.id);
    const box = frame && shifted(frame.box, frame, shifts);
    return !box || box === frame.box ? node : { ...node, position: { x: box.x, y: box.y } };
  });
  const placeOf = ({ box, frame }: Anchor): Box => shifted(box, frame, shifts);
  const hasMoved = (end: Anchor): boolean => placeOf(end) !== end.box;
  const edges = elements.edges.map((wire) => {
    if (!wire.data?.ends.some(hasMoved)) return wire;
    const [from, to] = wire.data.ends;
    return { ...wire, data: { ...wire.data, points: elbow(placeOf(from), placeOf(to)), label: undefined } };
  });
  return { ...elements, nodes, edges };
}

/** Reuses the objects of unchanged elements, so that React does not render them again. */
export function reuseUnchanged(fresh: Elements, before: Elements): Elements {
  return { ...fresh, nodes: reuse(fresh.nodes, before.nodes), edges: reuse(fresh.edges, before.edges) };
}

function reuse<Element extends { id: string }>(fresh: Element[], formers: Element[]): Element[] {
  let byId: Map<string, Element> | undefined;
  const shared = fresh.map((element, index) => {
    if (element === formers[index]) return element;
    byId ??= new Map(formers.map((former) => [former.id, former]));
    const former = byId.get(element.id);
    return former && deepEqual(former, element) ? former : element;
  });
  return shared.length === formers.length && shared.every((element, index) => element === formers[index])
    ? formers
    : shared;
}
