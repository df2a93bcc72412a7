import type { Graph, GraphNode, Lens, View } from '../../hot/graph';
import type { Box, Positions, TopologyScene, WireRoutes } from '../../layout';
import type { MermaidChart } from '../mermaid';
import type { Palette } from '../palette';
import type { SvgParts } from '../svg';

/** What each view's layout works out, besides positions and routes. It is plain data, since it leaves the worker. */
interface ViewScenes {
  readonly resources: undefined;
  readonly topology: TopologyScene;
}

export interface ViewLayout<V extends View = View> {
  /** The positions that were given, with one added for everything that had none. */
  readonly positions: Positions;
  /** The corners of each wire that is always drawn, by its id. */
  readonly routes: WireRoutes;
  readonly scene: ViewScenes[V];
  /** How many resources the filter hides. */
  readonly hiddenCount: number;
}

/** A graph together with its layout in one view. */
export interface Diagram<V extends View = View> extends ViewLayout<V> {
  readonly view: V;
  readonly graph: Graph;
}

/** Everything that sets one view of the canvas apart, other than its React components. */
export interface ViewDefinition<V extends View = View> {
  readonly label: string;
  readonly description: string;
  /** Whether the user can collapse boxes, hide kinds of resource and focus on some. */
  readonly hasFilter: boolean;
  /** Whether a card may stand anywhere. Otherwise the layout puts it in a box, and keeps cards from overlapping. */
  readonly placesFreely: boolean;
  /** Returns the key under which this view keeps a node's position. */
  positionKey(id: string): string;
  /** Lays a graph out once, keeping the `known` positions. */
  layOut(graph: Graph, known: Positions): Promise<ViewLayout<V>>;
  createLiveLayout(): LiveLayout<V>;
  frames(diagram: Diagram<V>): Frames;
  svg(diagram: Diagram<V>, palette: Palette): SvgParts;
  mermaid(graph: Graph, filter: Lens): MermaidChart;
}

/** Lays out one version of a graph after another, and moves as little as it can. */
export interface LiveLayout<V extends View = View> {
  update(change: GraphChange): Promise<ViewLayout<V>>;
  /** Returns positions worked out from scratch. */
  tidy(graph: Graph, filter: Lens): Promise<Positions>;
}

export interface GraphChange {
  /** The same object as last time if nothing that is drawn has changed. */
  readonly graph: Graph;
  /** The positions and the filter, after following `renamed`. */
  readonly positions: Positions;
  readonly filter: Lens;
  /** The positions and the filter as the page sent them. */
  readonly requested: { readonly positions: Positions; readonly filter: Lens };
  readonly newcomers: ReadonlySet<GraphNode['id']>;
  /** New ids by old ids. */
  readonly renamed: ReadonlyMap<string, string>;
  /** Whether the change was typed in the editor. */
  readonly typed: boolean;
  /** Whether the last drawing was of the same file in the same view. */
  readonly continues: boolean;
}

/** Something that the user can move: a card, or a box of cards. */
export interface Frame {
  readonly id: string;
  readonly name: string;
  /** The key under which its position is kept. */
  readonly key: string;
  /** Where it was drawn. The user may have moved it since. */
  readonly box: Box;
  /** Set only for a box of cards: the part that holds the title. */
  readonly heading?: Box;
  /** The id of the box that it is in, and moves with. */
  readonly zone?: string | undefined;
}

/** Where a node is drawn: on which frame, and on what part of that frame. */
export interface Anchor {
  readonly frame: Frame;
  readonly box: Box;
  /** The node is inside a collapsed box. */
  readonly isConcealed?: true;
}

export interface Frames {
  readonly frames: ReadonlyMap<string, Frame>;
  /** By node id. A node that the filter leaves out has no anchor. */
  readonly anchors: ReadonlyMap<string, Anchor>;
}
