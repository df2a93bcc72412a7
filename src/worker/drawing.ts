import type { Diagram } from '../diagram';
import type { Analysis, AnalysisOptions } from '../hot/analyse';
import type { Graph } from '../hot/graph';
import type { Diagnostic } from '../hot/rules';
import type { TopologyFilter, View } from '../hot/topology';
import type { Positions } from '../layout';
import type { DrawnOrder } from './drawn-order';
import type { DrawnReach } from './drawn-reach';
import type { DrawnTraffic, TrafficQuery } from './drawn-traffic';

export interface DrawRequest {
  /** Identifies the workspace. Nothing is carried over from one to another. */
  readonly workspaceId: string;
  readonly text: string;
  /**
   * Undefined if the options are unchanged. They hold every other file, which is too much to send for each
   * keystroke.
   */
  readonly options: AnalysisOptions | undefined;
  /** What to draw if the text cannot be read and nothing has been drawn yet. */
  readonly lastGood: string | undefined;
  readonly positions: Positions;
  /** Undefined until one has been chosen, by the user or by the size of the stack. */
  readonly view?: View | undefined;
  /** The same two of the root that the options name in `via`. They apply if that root creates a stack of the text. */
  readonly rootPositions?: Positions | undefined;
  readonly rootView?: View | undefined;
  readonly filter?: TopologyFilter | undefined;
  /** The last change was typed, so a name that disappears as another appears may be a rename. */
  readonly typed: boolean;
  readonly wantsOrder?: boolean | undefined;
  /** The parameter of the text whose reach is wanted. */
  readonly followed?: string | undefined;
  /** Set while the Traffic layer is on. */
  readonly traffic?: TrafficQuery | undefined;
  /** The id of the selected node, whose flows are drawn on a busy stack. */
  readonly trafficFocus?: string | undefined;
}

export interface NodeProblem extends Pick<Diagnostic, 'severity' | 'message'> {
  /** The id of a drawn node. */
  readonly node: string;
}

/** A text with all that is worked out from it. */
export type Drawing<V extends View = View> = Diagram<V> & {
  readonly text: string;
  readonly analysis: Omit<Analysis, 'graph'>;
  /** The graph of the text alone. The selection and all edits use its ids, whatever the view draws. */
  readonly fileGraph: Graph;
  /**
   * The text that the graph was built from. It is an earlier text if `text` cannot be read, and empty if the graph
   * was recovered from a flattened paste.
   */
  readonly goodText: string;
  /** The path of the template at the top of the text's stack, which keeps the choice of view for all its files. */
  readonly top: string;
  readonly problems: readonly NodeProblem[];
  /** These three are set if the request asks for them. */
  readonly order?: DrawnOrder | undefined;
  readonly reach?: DrawnReach | undefined;
  readonly trafficDetails?: DrawnTraffic | undefined;
  /** Set only if the request's filter had to change, because a node that it names was renamed or deleted. */
  readonly filter?: TopologyFilter | undefined;
};

export function isStale({ text, goodText }: Drawing): boolean {
  return text !== goodText;
}
