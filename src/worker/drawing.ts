import type { Diagram } from '../diagram';
import type { Analysis, AnalysisOptions } from '../hot/analyse';
import type { Lens, View } from '../hot/graph';
import type { Positions } from '../layout';

export interface DrawRequest {
  /** Identifies the file. Nothing is carried over from one file to another. */
  readonly fileKey: string;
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
  readonly lens?: Lens | undefined;
  /** The last change was typed, so a name that disappears as another appears may be a rename. */
  readonly typed: boolean;
}

/** A text with all that is worked out from it. */
export interface Drawing<V extends View = View> extends Diagram<V> {
  readonly text: string;
  readonly analysis: Omit<Analysis, 'graph'>;
  /**
   * The text that the graph was built from. It is an earlier text if `text` cannot be read, and empty if the graph
   * was recovered from a flattened paste.
   */
  readonly goodText: string;

  /** Set only if the request's filter had to change, because a node that it names was renamed or deleted. */
  readonly lens?: Lens | undefined;
}

export function isStale({ text, goodText }: Drawing): boolean {
  return text !== goodText;
}
