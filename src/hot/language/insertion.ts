/** How an offer is written where the cursor is, in the file's habits. */
import { columnOf, type Data, type Range, type Splice } from '../syntax';
import type { Habits } from '../syntax/habits';
import { beginsLine } from '../syntax/lines';
import { writeScalar } from '../syntax/quote';
import { renderBlock, renderFlow, renderMember } from '../syntax/render';
import { BLANK, CARET } from './marks';
import type { Offer } from './offers';
import type { Word } from './word';

/** The word that is being typed, in a text that has the caret in it. */
export interface Spot extends Word {
  readonly text: string;
  readonly habits: Habits;
  /** The offer is an item of a list whose dash has yet to be typed. */
  readonly needsDash: boolean;
}

/** What replaces the word. It has the caret in it, unless the cursor goes to its end. */
export function layOut(offer: Offer, spot: Spot): Splice {
  const { start, end, text } =
    offer.value === undefined ? scalar(offer, spot) : entry(String(offer.word), offer.value, spot);
  return { start, end, text: withoutBlanks(text, spot.habits) };
}

function scalar({ word }: Offer, { node, parent, habits, needsDash, text }: Spot): Splice {
  const written = writeScalar(word, { habits, inFlow: parent.flow, was: node.style });
  const dash = needsDash ? '-'.padEnd(habits.dashWidth) : '';
  // The editor closes a bracket without the space that was typed after its opening.
  const isPadded = parent.flow && text[parent.start + 1] === ' ' && /[\]}]/.test(text.charAt(node.end));
  return replacing(node, dash + written + (isPadded ? `${CARET} ` : ''));
}

function entry(key: string, value: Data, spot: Spot): Splice {
  const { node, parent, member, isKey, habits, text, needsDash } = spot;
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
  // A value that starts on the next line leaves no space behind its colon.
  const start = head === '' && text.slice(member.lead, node.start).trim() === '' ? member.lead : undefined;
  return { start: start ?? node.start, end: node.end, text: head + body };
}

function replacing({ start, end }: Range, text: string): Splice {
  return { start, end, text };
}

/** A map that is only there to be filled in is written as an empty one, with the cursor where its first key goes. */
function withoutBlanks(text: string, { json }: Habits): string {
  return text
    .replace(new RegExp(`"?${CARET}"?: ?"?${CARET}"?`), CARET)
    .replaceAll(json ? BLANK : ` ${BLANK}`, '');
}
