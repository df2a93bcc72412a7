import { type Data, isMap, isScalar, type Step } from './data';
import { blankLineBetween, type Habits, isShortCall } from './habits';
import { beginsLine, columnOf, indentOf, isBlank, lineAt, lineEnd, lineStart, onOneLine } from './lines';
import { type CollectionNode, isBlockScalar, isCollection, type Member, type Node } from './nodes';
import { writeScalar } from './quote';
import { type BlockPlace, type Rendered, renderBlock, renderFlow, renderMember } from './render';
import { blockEnd, commentStart, lastLeaf, placeSource, unterminatedText } from './source';
import { deletion, insertion, type Splice } from './splice';

/** Splices for collections laid out by indentation. */

export interface Writing {
  readonly text: string;
  readonly habits: Habits;
  /** Write on one line and add no blank lines: plain, but safe beside any block scalar. */
  readonly compact: boolean;
  readonly source?: string | undefined;
}

export function replaceInBlock(
  writing: Writing,
  parent: CollectionNode,
  member: Member,
  value: Data,
): Splice[] {
  const { text } = writing;
  const old = member.value;
  const lead = member.lead ?? member.end;
  const { head, body } = render(writing, value, old, {
    column: columnOf(text, member.start),
    after: parent.kind === 'map' ? 'key' : 'dash',
    was: old.kind === 'scalar' ? old.style : undefined,
    textColumn: isBlockScalar(old) ? textColumnOf(text, old) : undefined,
  });
  const end = lineEnd(text, old.end);
  const spacedHead = head && ` ${head}`;

  if (isBlockScalar(old)) {
    const headerEnd = old.start + text.slice(old.start, old.end).search(/[\s#]|$/);
    const header = head ? { start: old.start, end: headerEnd, text: head } : deletion(lead, headerEnd);
    return [header, { start: lineEnd(text, old.start), end, text: body }];
  }
  const isBlock = isCollection(old) && !old.flow;
  if (!onOneLine(text, lead, old.start) && (isBlock || body)) {
    const keyLineEnd = lineEnd(text, lead);
    const afterAnchor = lead + text.slice(lead, keyLineEnd).search(/\s*(#|$)/);
    return [insertion(afterAnchor, spacedHead), { start: keyLineEnd, end, text: body }];
  }
  if (isBlock) return [{ start: old.start, end, text: head + body }];
  if (old.start === old.end) return [insertion(old.start, spacedHead), insertion(end, body)];
  const start = head ? old.start : old.start - (text.slice(lead, old.start).match(/\s*$/)?.[0].length ?? 0);
  return [{ start, end: old.end, text: head }, insertion(end, body)];
}

/** Adds a member before the one at `index`, or last. `depth` is 0 for the document's root. */
export function insertInBlock(
  writing: Writing,
  parent: CollectionNode,
  index: number,
  step: Step,
  value: Data,
  depth: number,
): Splice[] {
  const { text, habits } = writing;
  const { members } = parent;
  const column = columnOf(text, parent.start);
  const margin = ' '.repeat(column);
  const model = isMap(value) && depth === 1 ? members.at(-1)?.value : itemModel(parent, value);
  const rendered = render(writing, value, model, { column, after: parent.kind === 'map' ? 'key' : 'dash' });
  const member = renderMember(step, rendered, habits);
  const gap = !writing.compact && isSpaced(writing, parent, depth, rendered) ? '\n' : '';

  // The order of a map does not count, so there the new entry can go above a text that must stay last.
  const unterminated = unterminatedText(text, parent);
  const position = unterminated && parent.kind === 'map' ? Math.min(index, members.length - 1) : index;
  const above = members[position - 1];
  if (!above) {
    if (!beginsLine(text, parent.start)) return [insertion(parent.start, `${member}\n${margin}`)];
    const start = depth === 0 ? parent.start - column : commentStart(text, parent.start, -1);
    return [insertion(start, `${margin}${member}\n${gap}`)];
  }
  const end = blockEnd(text, above);
  const needsFinalNewline = end === text.length && rendered.body !== '' && endsInText(value);
  const splices = [insertion(end, `\n${gap}${margin}${member}${needsFinalNewline ? '\n' : ''}`)];
  return unterminated && position === members.length
    ? [...stripNewline(text, unterminated), ...splices]
    : splices;
}

/** Removes one of several members. */
export function removeFromBlock(
  text: string,
  parent: CollectionNode,
  member: Member,
  withComment: boolean,
): Splice[] {
  const members: readonly Member[] = parent.members;
  const index = members.indexOf(member);
  const above = members[index - 1];
  const below = members[index + 1];
  let end = Math.min(blockEnd(text, member) + 1, text.length);

  if (!beginsLine(text, member.start)) {
    // It shares its line with a dash, which whatever comes next moves up to.
    return [deletion(member.start, end + text.slice(end).search(/\S/))];
  }
  let start = withComment
    ? commentStart(text, member.start, above ? blockEnd(text, above) : -1)
    : lineStart(text, member.start);
  const floor = above ? lineEnd(text, above.end) + 1 : 0;
  const blankAbove = (): boolean => start > floor && isBlank(lineAt(text, start - 1));
  const blankBelow = (): boolean => end < text.length && isBlank(lineAt(text, end));

  // Of the two gaps around it, one goes with it.
  if (!below || (above && blankAbove() && blankBelow())) {
    while (blankAbove()) start = lineStart(text, start - 1);
  } else if (!above) {
    while (blankBelow()) end = Math.min(lineEnd(text, end) + 1, text.length);
  }
  const endsFileBare = end === text.length && !text.endsWith('\n');
  const followsText = above !== undefined && isBlockScalar(lastLeaf(above.value));
  return [deletion(endsFileBare && !followsText ? start - 1 : start, end)];
}

/** `model` is a value whose flow style the new one should share. */
function render(
  { text, habits, compact, source }: Writing,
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
  { text, habits }: Writing,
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

function textColumnOf(text: string, node: Node): number | undefined {
  const firstLine = text
    .slice(node.start, node.end)
    .split('\n')
    .slice(1)
    .find((line) => !isBlank(line));
  return firstLine === undefined ? undefined : indentOf(firstLine);
}

function stripNewline(text: string, scalar: Node): Splice[] {
  const header = /^[|>][\d+]*/.exec(text.slice(scalar.start, scalar.start + 3))?.[0] ?? '';
  return [{ start: scalar.start, end: scalar.start + header.length, text: `${header.replace('+', '')}-` }];
}

function endsInText(value: Data | undefined): boolean {
  if (value === undefined || isScalar(value)) return typeof value === 'string' && value.endsWith('\n');
  return endsInText(Object.values(value).at(-1));
}
