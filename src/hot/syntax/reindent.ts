import { blockEnd } from './comments';
import type { Habits } from './habits';
import { columnOf, indentOf, isBlank, onOneLine } from './lines';
import { type Document, isBlockScalar, isCollection, type Member, type Node } from './nodes';

/** A document in another file's indentation. Only the spaces at the start of lines change. */
export function reindent({ text, root }: Document, habits: Habits): string {
  // Each mark gives the shift of all lines from its offset up to the next mark.
  const marks: { offset: number; shift: number }[] = [];

  const place = (node: Node, shift: number): void => {
    if (!isCollection(node) || node.flow) return;
    for (const member of node.members) {
      marks.push({ offset: member.lead ?? member.end, shift: innerShift(text, member, shift, habits) });
      place(member.value, innerShift(text, member, shift, habits));
      marks.push({ offset: blockEnd(text, member), shift });
    }
  };
  place(root, 0);

  let [next, shift] = [0, 0];
  return text.replace(/^ *(?=.)/gm, (margin, offset: number) => {
    for (let mark = marks[next]; mark && mark.offset < offset; mark = marks[++next]) shift = mark.shift;
    return ' '.repeat(Math.max(0, margin.length + shift));
  });
}

/** How far a member's value moves, given how far its key or dash does. */
function innerShift(text: string, { start, value }: Member, shift: number, habits: Habits): number {
  const column = columnOf(text, start) + shift;
  if (isBlockScalar(value)) {
    const statesIndent = /^.[-+]?\d/.test(text.slice(value.start, value.start + 3));
    const textColumn = textColumnOf(text, value);
    return statesIndent || textColumn === undefined ? shift : column + habits.indent.length - textColumn;
  }
  if (!isCollection(value) || value.flow || onOneLine(text, start, value.start)) return shift;
  const isUnderKey = text[start] !== '-';
  const step = value.kind === 'list' && isUnderKey ? habits.listIndent : habits.indent.length;
  return column + step - columnOf(text, value.start);
}

/** The column at which a block scalar's lines start. */
export function textColumnOf(text: string, node: Node): number | undefined {
  const firstLine = text
    .slice(node.start, node.end)
    .split('\n')
    .slice(1)
    .find((line) => !isBlank(line));
  return firstLine === undefined ? undefined : indentOf(firstLine);
}
