import type { Diagram } from '../diagram';
import type { Analysis, AnalysisOptions } from '../hot/analyse';
import type { Lens, View } from '../hot/graph';
import type { Positions } from '../layout';

export interface DrawRequest {
  /** Names the file. Nothing is carried over from one sheet to another. */
  readonly fileKey: string;
  readonly text: string;
  /** Undefined if they are those of the last request. They hold every other file, which is too much for each keystroke. */
  readonly options: AnalysisOptions | undefined;
  /** What to draw if the text cannot be read and nothing has been drawn yet. */
  readonly lastGood: string | undefined;
  readonly positions: Positions;
  /** Undefined until one has been chosen, by the user or by the size of the stack. */
  readonly view?: View | undefined;
  readonly lens?: Lens | undefined;
  /** The last change was typed, so a name that goes as another comes may be a rename. */
  readonly typed: boolean;
}

/** A text with all that is worked out from it. */
export interface Drawing<V extends View = View> extends Diagram<V> {
  readonly text: string;
  readonly analysis: Omit<Analysis, 'graph'>;
  /** The text that the graph is of: an earlier one, if `text` cannot be read, and none if it is an outline. */
  readonly goodText: string;

  /** Set if it is not the request's: what that names has been renamed, or what it is focused on has gone. */
  readonly lens?: Lens | undefined;
}

export function isStale({ text, goodText }: Drawing): boolean {
  return text !== goodText;
}
