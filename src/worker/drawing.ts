import type { Analysis, AnalysisOptions } from '../hot/analyse';
import type { Graph } from '../hot/graph';
import type { Positions, Routes } from '../layout';

export interface DrawRequest {
  /** Names the file. Nothing is carried over from one sheet to another. */
  readonly sheet: string;
  readonly text: string;
  readonly options: AnalysisOptions;
  /** What to draw if the text cannot be read and nothing has been drawn yet. */
  readonly lastGood: string | undefined;
  readonly positions: Positions;
  /** The last change was typed, so a name that goes as another comes may be a rename. */
  readonly typed: boolean;
}

/** A text with all that is worked out from it. */
export interface Drawing {
  readonly text: string;
  readonly analysis: Omit<Analysis, 'graph'>;
  /** The text that the graph is of: an earlier one, if `text` cannot be read, and none if it is an outline. */
  readonly goodText: string;
  readonly graph: Graph;
  /** The request's, and one for every node that had none. */
  readonly positions: Positions;
  readonly routes: Routes;
}

export function isStale({ text, goodText }: Drawing): boolean {
  return text !== goodText;
}
