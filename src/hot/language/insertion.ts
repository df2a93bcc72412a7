/** Turns a completion item into the text to insert at the cursor, in the file's own formatting style. */
import { columnOf, type Data, type Range, type Splice } from '../syntax';
import type { Habits } from '../syntax/habits';
import { beginsLine } from '../syntax/lines';
import { writeScalar } from '../syntax/quote';
import { renderBlock, renderFlow, renderMember } from '../syntax/render';
import type { CompletionItem } from './completion-items';
import { BLANK, CARET } from './placeholders';
import type { Word } from './word';

/** The word that is being typed. `text` is the whole file with the `CARET` character inserted. */
export interface InsertionPoint extends Word {
  readonly text: string;
  readonly habits: Habits;
  /** Whether the completion is an item of a list whose dash has not been typed yet. */
  readonly needsDash: boolean;
}

/** Returns the edit that replaces the word. A `CARET` in it marks the cursor, unless that goes last. */
export function insertionFor(item: CompletionItem, point: InsertionPoint): Splice {
  const { start, end, text } =
    item.value === undefined ? scalar(item, point) : entry(String(item.word), item.value, point);
  return { start, end, text: withoutBlanks(text, point.habits) };
}

function scalar({ word }: CompletionItem, { node, parent, habits, needsDash, text }: InsertionPoint): Splice {
  const written = writeScalar(word, { habits, inFlow: parent.flow, was: node.style });
  const dash = needsDash ? '-'.padEnd(habits.dashWidth) : '';
  // The editor closes a bracket by itself, but does not mirror a space typed after the opening one.
  const isPadded = parent.flow && text[parent.start + 1] === ' ' && /[\]}]/.test(text.charAt(node.end));
  return replacing(node, dash + written + (isPadded ? `${CARET} ` : ''));
}

function entry(key: string, value: Data, point: InsertionPoint): Splice {
  const { node, parent, member, isKey, habits, text, needsDash } = point;
  const map = { [key]: value };
  if (isKey && member.lead !== undefined)
    return replacing(node, writeScalar(key, { habits, inFlow: parent.flow, was: node.style }));

  if (parent.flow) {
    const whole = renderFlow(map, habits);
    if (!isKey) return replacing(node, whole);
    const isFirst = node.start === parent.start + 1;
    const isPadded = isFirst ? habits.padBraces : text[parent.start + 1] === ' ';
    const [left, right] = [isFirst, text[node.end] === '}'].map((isAtEdge) =>
      isAtEdge && isPadded ? ' ' : '',
    );
    return replacing(node, left + whole.slice(1, -1).trim() + right);
  }

  const column = columnOf(text, node.start);
  if (needsDash)
    return replacing(node, renderMember(0, renderBlock(map, habits, { column, after: 'dash' }), habits));
  if (isKey || beginsLine(text, node.start)) {
    const block = renderBlock(
      map,
      { ...habits, flowCalls: false },
      { column: column - habits.dashWidth, after: 'dash' },
    );
    return replacing(node, block.head + block.body);
  }
  const after = parent.kind === 'list' ? 'dash' : 'key';
  const dashWidth = after === 'dash' ? node.start - member.start : habits.dashWidth;
  const { head, body } = renderBlock(
    map,
    { ...habits, dashWidth },
    { column: columnOf(text, member.start), after },
  );
  // A value that starts on the next line must not leave a trailing space after the colon.
  const start = head === '' && text.slice(member.lead, node.start).trim() === '' ? member.lead : undefined;
  return { start: start ?? node.start, end: node.end, text: head + body };
}

function replacing({ start, end }: Range, text: string): Splice {
  return { start, end, text };
}

/** Removes the `BLANK` placeholders, and reduces a placeholder map entry to a `CARET` where its key goes. */
function withoutBlanks(text: string, { json }: Habits): string {
  return text
    .replace(new RegExp(`"?${CARET}"?: ?"?${CARET}"?`), CARET)
    .replaceAll(json ? BLANK : ` ${BLANK}`, '');
}
