import type { WriteOptions } from './block';
import { type Data, isScalar, type PathSegment } from './data';
import { beginsLine, isBlank, lineAt, lineEnd, lineStart, onOneLine } from './lines';
import type { CollectionNode, Member, ScalarStyle } from './nodes';
import { writeScalar } from './quote';
import { prefix, renderFlow, renderSpread } from './render';
import { deletion, insertion, type Splice } from './splice';

/** Splices for collections in brackets, JSON included. */

export function replaceInFlow(
  options: WriteOptions,
  parent: CollectionNode,
  member: Member,
  value: Data,
): Splice[] {
  const old = member.value;
  const was = old.kind === 'scalar' ? old.style : undefined;
  const written = render(options, value, member, was);
  if (old.start < old.end || parent.kind === 'list')
    return [{ start: old.start, end: old.end, text: written }];
  return [insertion(old.start, `${member.lead === undefined ? ':' : ''} ${written}`)];
}

/** Adds a member before the one at `index`, or last. */
export function insertInFlow(
  options: WriteOptions,
  parent: CollectionNode,
  index: number,
  step: PathSegment,
  value: Data,
): Splice[] {
  const { text, habits } = options;
  const next = parent.members[index];
  const neighbour = next ?? parent.members.at(-1);
  const key = prefix(step, habits);
  if (!neighbour) return [insertion(parent.start + 1, key + renderFlow(value, habits))];
  const member = key + render(options, value, neighbour);
  // In `[a: 1]` the map has no braces of its own yet.
  if (parent.start === neighbour.start)
    return [insertion(parent.start, '{'), insertion(parent.end, `, ${member}}`)];
  const ownLine = beginsLine(text, neighbour.start);
  const newline = `\n${marginOf(text, neighbour)}`;

  if (next) return [insertion(next.start, `${member},${ownLine ? newline : habits.space}`)];
  const end = lineEnd(text, neighbour.end);
  if (!ownLine) return [insertion(neighbour.end, `,${habits.space}${member}`)];
  if (parent.end <= end) return [insertion(neighbour.end, `,${newline}${member}`)];
  // The closing bracket is on a later line, and a comment may end this one.
  if (commaAfter(text, neighbour) !== undefined) return [insertion(end, `${newline}${member},`)];
  return [insertion(neighbour.end, ','), insertion(end, newline + member)];
}

/** Whether comments stand between the brackets, outside the members. */
export function hasComments(text: string, { start, end, members }: CollectionNode): boolean {
  const starts = [start, ...members.map((member) => member.end)];
  return starts.some((from, index) => text.slice(from, members[index]?.start ?? end).includes('#'));
}

export function removeFromFlow(text: string, parent: CollectionNode, member: Member): Splice[] {
  const members: readonly Member[] = parent.members;
  const above = members[members.indexOf(member) - 1];
  const comma = commaAfter(text, member);
  const end = comma === undefined ? member.end : comma + 1;
  const rest = text.slice(end, lineEnd(text, end));
  const commaBefore = above && comma === undefined ? commaAfter(text, above) : undefined;
  const spareComma = commaBefore === undefined ? [] : [deletion(commaBefore, commaBefore + 1)];

  if (beginsLine(text, member.start) && /^\s*(#.*)?$/.test(rest)) {
    return [...spareComma, deletion(lineStart(text, member.start), lineEnd(text, end) + 1)];
  }
  if (above && /^[\s,]*$/.test(text.slice(above.end, member.start))) {
    const staysOnLine = onOneLine(text, above.end, member.start) || comma === undefined;
    if (staysOnLine) return [deletion(above.end, member.end)];
  }
  const space = isBlank(rest) ? /^\s*/.exec(text.slice(end, parent.end)) : /^\s*(?![\s#])/.exec(rest);
  return [...spareComma, deletion(member.start, end + (space?.[0].length ?? 0))];
}

/** A value that takes the place of, or stands beside, the given member. */
function render(
  { text, habits, compact, source }: WriteOptions,
  value: Data,
  beside: Member,
  was?: ScalarStyle,
): string {
  const oneLine = source?.trim();
  if (oneLine && !habits.json && !/[\n#]/.test(oneLine) && (isScalar(value) || /^[[{]/.test(oneLine)))
    return oneLine;
  if (isScalar(value)) return writeScalar(value, { habits, inFlow: true, was });
  const spread =
    !compact && beginsLine(text, beside.start) && (habits.json || !onOneLine(text, beside.start, beside.end));
  return spread ? renderSpread(value, habits, marginOf(text, beside)) : renderFlow(value, habits);
}

function marginOf(text: string, member: Member): string {
  return /^[ \t]*/.exec(lineAt(text, member.start))?.[0] ?? '';
}

function commaAfter(text: string, member: Member): number | undefined {
  const gap = /(?:\s|#[^\n]*\n)*,/y;
  gap.lastIndex = member.end;
  return gap.test(text) ? gap.lastIndex - 1 : undefined;
}
