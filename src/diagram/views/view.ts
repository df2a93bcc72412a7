import type { Graph, GraphNode } from '../../hot/graph';
import type {
  ScopedGraph,
  Topology,
  TopologyContent,
  TopologyFilter,
  TrafficLayer,
  TrafficRequest,
  View,
} from '../../hot/topology';
import type { Box, Positions, TopologyScene, WireRoutes } from '../../layout';
import type { MermaidChart } from '../mermaid';
import type { Palette } from '../palette';
import type { SvgParts } from '../svg';

/** What a view may draw. */
export interface DiagramSource {
  /** The path of one template, and its graph. */
  readonly file: string;
  readonly graph: Graph;
  /** Works out the whole stack that the template belongs to. */
  topology(traffic?: TrafficRequest): Topology;
}

/** What each view makes of its graph before anything is placed. */
interface UnplacedScenes {
  readonly resources: undefined;
  readonly topology: TopologyContent;
}

/** What a view draws, before it is laid out. */
export interface ViewContent<V extends View = View> extends ScopedGraph {
  readonly view: V;
  readonly scene: UnplacedScenes[V];
  readonly traffic?: TrafficLayer | undefined;
}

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

/** What a view draws, together with its layout. */
export type Diagram<V extends View = View> = ViewLayout<V> & ViewContent<V>;

/** Everything that sets one view of the canvas apart, other than its React components. */
export interface ViewDefinition<V extends View = View> {
  readonly label: string;
  readonly description: string;
  /** Whether it draws through all the files. Its positions are then kept with the top template. */
  readonly drawsWholeStack: boolean;
  /** Whether the user can collapse boxes, hide kinds of resource and focus on some. */
  readonly hasFilter: boolean;
  /** Whether a card may stand anywhere. Otherwise the layout puts it in a box, and keeps cards from overlapping. */
  readonly placesFreely: boolean;
  /** Returns the key under which this view keeps a node's position. */
  positionKey(id: string): string;
  /** A view that has no Traffic layer ignores `traffic`. */
  content(source: DiagramSource, traffic?: TrafficRequest): ViewContent<V>;
  /** Lays the content out once, keeping the `known` positions. */
  layOut(content: ViewContent<V>, known: Positions): Promise<ViewLayout<V>>;
  createLiveLayout(): LiveLayout<V>;
  frames(diagram: Diagram<V>): Frames;
  svg(diagram: Diagram<V>, palette: Palette): SvgParts;
  mermaid(content: ViewContent<V>): MermaidChart;
}

/** Lays out one version of the content after another, and moves as little as it can. */
export interface LiveLayout<V extends View = View> {
  update(change: ContentChange<V>): Promise<ViewLayout<V>>;
  /** Returns positions worked out from scratch. */
  tidy(content: ViewContent<V>, filter: TopologyFilter): Promise<Positions>;
}

export interface ContentChange<V extends View = View> {
  /** The same object as last time if nothing that is drawn has changed. */
  readonly content: ViewContent<V>;
  /** The positions and the filter, after following `renamed`. */
  readonly positions: Positions;
  readonly filter: TopologyFilter;
  /** The positions and the filter as the page sent them. */
  readonly requested: { readonly positions: Positions; readonly filter: TopologyFilter };
  readonly newcomers: ReadonlySet<GraphNode['id']>;
  /** New ids by old ids. */
  readonly renamed: ReadonlyMap<string, string>;
  /** Whether the change was typed in the editor. */
  readonly typed: boolean;
  /** Whether other environments apply than to the last drawing. */
  readonly hasNewEnvironments: boolean;
  /** Whether the last drawing was of the same template or stack in the same view. */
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
