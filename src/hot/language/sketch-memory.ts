import { type Entry, sharedHead, sharedTail } from '../syntax';
import { movedEntry } from '../syntax/moved';

/** An entry of a section whose sketch depends on nothing but its own lines and the next. */
export interface Sketched {
  readonly entry: Entry;
  /** Where reading went on after it. */
  readonly next: number;
  /** No character from here on was looked at. */
  readonly reach: number;
  readonly nodes: number;
}

/** A text that was sketched whole, with those of its entries by where they begin. */
export interface Model {
  readonly text: string;
  readonly entries: ReadonlyMap<number, Sketched>;
}

/** Gives the entry that begins at an offset and a column, if a model has it. */
export type Recall = (offset: number, column: number) => Sketched | undefined;

/** With more than this share of a text changed, it is better made the new model. */
const MOST_CHANGED = 0.25;

/** Undefined if the text is too far from the model. */
export function recallFrom(model: Model, text: string): Recall | undefined {
  const head = sharedHead(model.text, text);
  const rest = text.length - sharedTail(model.text, text, head);
  if (rest - head > text.length * MOST_CHANGED) return undefined;
  const by = text.length - model.text.length;
  return (offset, column) => {
    if (offset - column > rest) {
      const known = model.entries.get(offset - by);
      return known && { ...known, entry: movedEntry(known.entry, by), next: known.next + by };
    }
    const known = model.entries.get(offset);
    return known && known.reach <= head ? known : undefined;
  };
}
