import { blockEnd, commentStart } from './comments';
import { type Data, isMap, isScalar, type PathSegment } from './data';
import { blankLineBetween, type Habits, isShortCall } from './habits';
import {
  beginsLine,
  columnOf,
  indentOf,
  isBlank,
  isComment,
  lineAt,
  lineEnd,
  lineStart,
  onOneLine,
  type Range,
} from './lines';
import { type CollectionNode, isBlockScalar, isCollection, type Member, type Node } from './nodes';
import { writeScalar } from './quote';
import { textColumnOf } from './reindent';
import { type BlockPlace, type Rendered, renderBlock, renderFlow, renderMember } from './render';
import { commented, lastLeaf, placeSource, type Spelling, unterminatedText } from './source';
import { deletion, insertion, type Splice } from './splice';

/** Splices for collections laid out by indentation. */

export interface WriteOptions extends Spelling {
  readonly text: string;
  readonly habits: Habits;
  /** Writes on one line and adds no blank lines, which cannot change a neighbouring block scalar. */
  readonly compact: boolean;
}

export function replaceInBlock(
  options: WriteOptions,
  parent: CollectionNode,
  member: Member,
  value: Data,
): Splice[] {
  const { text } = options;
  const old = member.value;
  const lead = member.lead ?? member.end;
  const end = lineEnd(text, old.end);
  const rendered = render(options, value, old, {
    column: columnOf(text, member.start),
    after: parent.kind === 'map' ? 'key' : 'dash',
    was: old.kind === 'scalar' ? old.style : undefined,
    textColumn: isBlockScalar(old) ? textColumnOf(text, old) : undefined,
    clearance: clearanceAfter(text, end),
  });
  const { head } = rendered;
  const body = rendered.body + finalNewline(text, end, rendered, value);
  const spacedHead = head && ` ${head}`;

  if (isBlockScalar(old)) {
    const headerEnd = old.start + text.slice(old.start, old.end).search(/[\s#]|$/);
    const header = head ? { start: old.start, end: headerEnd, text: head } : deletion(lead, headerEnd);
    return [header, { start: lineEnd(text, old.start), end, text: body }];
  }
  const isBlock = isCollection(old) && !old.flow;
  if (!onOneLine(text, lead, old.start) && (isBlock || body)) {
    const keyLineEnd = lineEnd(text, lead);
    const comments = text.slice(keyLineEnd, old.start).split('\n').filter(isComment);
    // Comments between the key and the old value stay. A block scalar has no room for them, so they go above.
    const [above, between] = head && body ? [comments, []] : [[], comments];
    const margin = ' '.repeat(indentOf(lineAt(text, lead)));
    return [
      insertion(lineStart(text, lead), above.map((line) => `${margin}${line.trimStart()}\n`).join('')),
      insertion(afterAnchor(text, lead), spacedHead),
      { start: keyLineEnd, end, text: between.map((line) => `\n${line}`).join('') + body },
    ];
  }
  if (isBlock) return [{ start: old.start, end, text: head + body }];
  if (old.start === old.end) return [insertion(old.start, spacedHead), insertion(end, body)];
  const start = head ? old.start : lead + text.slice(lead, old.start).trimEnd().length;
  return [{ start, end: old.end, text: head }, insertion(end, body)];
}

/** Adds a member before the one at `index`, or last. `depth` is 0 for the document's root. */
export function insertInBlock(
  options: WriteOptions,
  parent: CollectionNode,
  index: number,
  step: PathSegment,
  value: Data,
  depth: number,
): Splice[] {
  const { text, habits } = options;
  const { members } = parent;
  const column = columnOf(text, parent.start);
  const margin = ' '.repeat(column);
  const model = isMap(value) && depth === 1 ? members.at(-1)?.value : itemModel(parent, value);

  // The order of a map does not count, so there the new entry can go above a text that must stay last.
  const unterminated = unterminatedText(text, parent);
  const position = unterminated && parent.kind === 'map' ? Math.min(index, members.length - 1) : index;
  const above = members[position - 1];
  const end = above ? blockEnd(text, above) : parent.start;

  const after = parent.kind === 'map' ? 'key' : 'dash';
  const rendered = render(options, value, model, {
    column,
    after,
    clearance: above && clearanceAfter(text, end),
  });
  const member = commented(renderMember(step, rendered, habits), options.comments, margin);
  const gap = !options.compact && isSpaced(options, parent, depth, rendered) ? '\n' : '';
  if (!above) {
    if (!beginsLine(text, parent.start)) return [insertion(parent.start, `${member}\n${margin}`)];
    const start = depth === 0 ? parent.start - column : commentStart(text, parent.start, -1);
    return [insertion(start, `${margin}${member}\n${gap}`)];
  }
  const splices = [insertion(end, `\n${gap}${margin}${member}${finalNewline(text, end, rendered, value)}`)];
  return unterminated && position === members.length
    ? [...stripNewline(text, unterminated), ...splices]
    : splices;
}

/** Removes the only member of the collection beneath a key, and leaves `{}` or `[]` and the given comments. */
export function emptyBlock(
  text: string,
  holder: Member,
  member: Member,
  comments: readonly string[],
): Splice[] {
  const lead = holder.lead ?? holder.end;
  return [
    insertion(afterAnchor(text, lead), holder.value.kind === 'map' ? ' {}' : ' []'),
    {
      start: lineEnd(text, lead),
      end: blockEnd(text, member),
      text: comments.map((line) => `\n${line}`).join(''),
    },
  ];
}

/** Removes one of several members, and leaves the given comment lines in its place. */
export function removeFromBlock(
  { text, compact }: WriteOptions,
  parent: CollectionNode,
  member: Member,
  withComment: boolean,
  comments: readonly string[],
): Splice[] {
  const members: readonly Member[] = parent.members;
  const index = members.indexOf(member);
  const above = members[index - 1];
  const below = members[index + 1];
  let end = Math.min(blockEnd(text, member) + 1, text.length);

  if (!beginsLine(text, member.start)) {
    // The member shares its line with a dash, so the next member moves up to that dash.
    return [deletion(member.start, end + text.slice(end).search(/\S/))];
  }
  let start = withComment
    ? commentStart(text, member.start, above ? blockEnd(text, above) : -1)
    : lineStart(text, member.start);
  const textAbove = above && lastLeaf(above.value);
  if (compact && textAbove && isBlockScalar(textAbove))
    return [removeBelowText(text, textAbove, { start, end }, columnOf(text, member.start), comments)];
  if (comments.length > 0) return [{ start, end: blockEnd(text, member), text: comments.join('\n') }];
  const floor = above ? lineEnd(text, above.end) + 1 : 0;
  const blankAbove = (): boolean => start > floor && isBlank(lineAt(text, start - 1));
  const blankBelow = (): boolean => end < text.length && isBlank(lineAt(text, end));

  // If there are blank lines both above and below the member, one of the two gaps is removed with it.
  if (!below || (above && blankAbove() && blankBelow())) {
    while (blankAbove()) start = lineStart(text, start - 1);
  } else if (!above) {
    while (blankBelow()) end = Math.min(lineEnd(text, end) + 1, text.length);
  }
  const endsFileBare = end === text.length && !text.endsWith('\n');
  const followsText = textAbove !== undefined && isBlockScalar(textAbove);
  return [deletion(endsFileBare && !followsText ? start - 1 : start, end)];
}

/** Removes lines, and keeps the comments and blank lines that move up from joining the block scalar above. */
function removeBelowText(
  text: string,
  scalar: Node,
  { start, end }: Range,
  column: number,
  comments: readonly string[],
): Splice {
  const following = /^(?:[ \t]*(?:#.*)?\n|[ \t]*#.*$)*/.exec(text.slice(end))?.[0] ?? '';
  const lines = (comments.map((line) => `${line}\n`).join('') + following)
    .replace(/^[ \t]+$/gm, '')
    .replace(/^ +/gm, (margin) => margin.slice(0, column));
  const keepsBlankLines = /^.\d?\+/.test(text.slice(scalar.start, scalar.start + 3));
  return { start, end: end + following.length, text: keepsBlankLines ? lines.replace(/^\n+/, '') : lines };
}

/** `model` is a value whose flow style the new one should share. */
function render(
  { text, habits, compact, source }: WriteOptions,
  value: Data,
  model: Node | undefined,
  place: BlockPlace,
): Rendered {
  if (compact) {
    const head = isScalar(value) ? writeScalar(value, { habits, inFlow: false }) : renderFlow(value, habits);
    return { head, body: '' };
  }
  const verbatim = source === undefined ? undefined : placeSource(source, habits, place);
  if (verbatim) return verbatim;
  if (
    model &&
    !isScalar(value) &&
    isOneLineFlow(text, model) &&
    isShortCall(model.data) === isShortCall(value)
  ) {
    const head = renderFlow(value, habits);
    if (!head.includes('\\n') && head.length <= 100) return { head, body: '' };
  }
  return renderBlock(value, habits, place);
}

function itemModel(parent: CollectionNode, value: Data): Node | undefined {
  return parent.kind === 'list' && !isScalar(value) ? parent.members.at(-1)?.value : undefined;
}

function isOneLineFlow(text: string, node: Node): boolean {
  return isCollection(node) && node.flow && node.members.length > 0 && onOneLine(text, node.start, node.end);
}

function isSpaced(
  { text, habits }: WriteOptions,
  parent: CollectionNode,
  depth: number,
  rendered: Rendered,
): boolean {
  if (rendered.body === '' && depth !== 1) return false;
  if (depth === 0) return habits.spacedSections;
  const gaps = parent.members
    .slice(1)
    .map((member, index) => blankLineBetween(text, parent.members[index] ?? member, member));
  if (gaps.length > 0) return gaps.filter(Boolean).length * 2 > gaps.length;
  return depth === 1 && rendered.body !== '' && habits.spacedBlocks && habits.spacedSections;
}

/** Where a value would start on the line of a key that has none there. */
function afterAnchor(text: string, lead: number): number {
  return lead + text.slice(lead, lineEnd(text, lead)).search(/(?<!\s)\s*(#|$)/);
}

function stripNewline(text: string, scalar: Node): Splice[] {
  const header = /^[|>][\d+]*/.exec(text.slice(scalar.start, scalar.start + 3))?.[0] ?? '';
  return [{ start: scalar.start, end: scalar.start + header.length, text: `${header.replace('+', '')}-` }];
}

/** The leftmost column at which a block scalar that ends at a line's end leaves the next lines alone. */
function clearanceAfter(text: string, end: number): number {
  const [, blank = '', comment = ''] = /^((?: *\n)*)( *#)?/.exec(text.slice(end)) ?? [];
  return blank.split('\n').reduce((widest, line) => Math.max(widest, line.length), comment.length);
}

/** A block scalar whose value ends in a newline needs a newline at the end of the file. */
function finalNewline(text: string, end: number, { body }: Rendered, value: Data): string {
  return end === text.length && body !== '' && endsInText(value) ? '\n' : '';
}

function endsInText(value: Data | undefined): boolean {
  if (value === undefined || isScalar(value)) return typeof value === 'string' && value.endsWith('\n');
  return endsInText(Object.values(value).at(-1));
}
