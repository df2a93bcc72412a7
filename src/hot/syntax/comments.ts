import type { Path } from './data';
import {
  beginsLine,
  columnOf,
  indentOf,
  isComment,
  lineAt,
  lineEnd,
  lineStart,
  onOneLine,
  type Range,
} from './lines';
import { type Document, isBlockScalar, isCollection, type Member, memberAt, nodeAt, visit } from './nodes';

/** Which comments belong to a member, and so go where it goes. */

/** The comments of a member that lie outside its value. */
export interface Comments {
  /** The lines directly above, without their indentation. */
  readonly above: readonly string[];
  /** The comment on the member's first line, with the space before it. */
  readonly beside: string;
}

/** The end of a block member's last line, counting the comments indented beneath it as its own. */
export function blockEnd(text: string, member: Member): number {
  const column = columnOf(text, member.start);
  let end = lineEnd(text, member.end);
  for (let next = end + 1; next < text.length; next = lineEnd(text, next) + 1) {
    const line = lineAt(text, next);
    if (!isComment(line) || indentOf(line) <= column) break;
    end = lineEnd(text, next);
  }
  return end;
}

/** The start of the comment lines directly above an offset's line, looking no further up than `floor`. */
export function commentStart(text: string, offset: number, floor: number): number {
  const column = columnOf(text, offset);
  const isOwn = (line: string): boolean => isComment(line) && !isDisabledCode(line, column);
  let start = lineStart(text, offset);
  while (start > 0 && lineStart(text, start - 1) > floor && isOwn(lineAt(text, start - 1))) {
    start = lineStart(text, start - 1);
  }
  return start;
}

/** YAML that was commented out from the margin says nothing about the member beneath it. */
function isDisabledCode(line: string, column: number): boolean {
  return indentOf(line) < column && /^ *# {2,}(- |[\w.:-]+:( |$))/.test(line);
}

export function commentsAt({ text, root }: Document, path: Path): Comments | undefined {
  const parent = nodeAt(root, path.slice(0, -1));
  const member = memberAt(root, path);
  if (!member || !parent || !isCollection(parent) || parent.flow || !beginsLine(text, member.start))
    return undefined;
  const previous = parent.members.findLast(({ end }) => end <= member.start);
  const top = commentStart(text, member.start, previous ? blockEnd(text, previous) : -1);
  const above = text.slice(top, lineStart(text, member.start)).split('\n').slice(0, -1);
  const from = onOneLine(text, member.start, member.end) ? member.end : (member.lead ?? member.end);
  const beside = /^(?: +&[\w-]+)?([ \t]+#.*)/.exec(text.slice(from, lineEnd(text, from)))?.[1] ?? '';
  return { above: above.map((line) => line.trimStart()), beside };
}

/** The comment lines in a range that are not those of the one member inside it. */
export function strayComments(text: string, outer: Range, inner: Member, ownsAbove: boolean): string[] {
  const top = ownsAbove ? commentStart(text, inner.start, outer.start) : inner.start;
  return [text.slice(outer.start, top), text.slice(blockEnd(text, inner), outer.end)].flatMap((part) =>
    part.split('\n').filter(isComment),
  );
}

/** Every comment on the lines of a member, and those indented beneath it. */
export function commentsIn({ text }: Document, member: Member): string[] {
  const scalars: Range[] = [];
  visit(member.value, (node) => {
    if (node.kind === 'map') for (const { key } of node.members) scalars.push(key);
    // The first line of a block scalar may end in a comment.
    if (isBlockScalar(node)) scalars.push({ start: lineEnd(text, node.start), end: node.end });
    else if (!isCollection(node)) scalars.push(node);
  });
  const end = blockEnd(text, member);
  const gaps: string[] = [];
  let from = member.lead ?? member.start;
  for (const scalar of [...scalars.sort((a, b) => a.start - b.start), { start: end, end }]) {
    gaps.push(text.slice(from, Math.max(from, scalar.start)));
    from = Math.max(from, scalar.end);
  }
  return gaps.flatMap((gap) => gap.match(/(?<=\s)#.*/g) ?? []);
}
