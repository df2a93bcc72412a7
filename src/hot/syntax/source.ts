import { at, type Data, type Path } from './data';
import { type Habits, habitsOf } from './habits';
import { columnOf, indentOf, isComment, lineAt, lineEnd, lineStart } from './lines';
import { type Document, isBlockScalar, isCollection, type Member, memberAt, type Node, visit } from './nodes';
import { parse } from './parse';
import { type BlockPlace, type Rendered, renderBlock, renderMember, splitFirstLine } from './render';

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
  let start = lineStart(text, offset);
  while (start > 0 && lineStart(text, start - 1) > floor && isComment(lineAt(text, start - 1))) {
    start = lineStart(text, start - 1);
  }
  return start;
}

/**
 * The value at a path as YAML that stands alone: in the author's own words and with their comments,
 * unless it leans on an anchor or on the lines around it.
 */
export function sourceAt(document: Document, path: Path): string | undefined {
  const member = memberAt(document.root, path);
  if (!member) return undefined;
  const { text } = document;
  const { value } = member;
  if (usesAnchors(value) || isBlockScalar(value) || unterminatedText(text, value))
    return renderAlone(value.data, habitsOf(document));

  const isBlock = isCollection(value) && !value.flow;
  const margin = isBlock ? columnOf(text, value.start) : indentOf(lineAt(text, value.start));
  const start = isBlock ? Math.min(value.start, commentsBefore(text, member)) : value.start;
  const written = text.slice(start, isBlock ? blockEnd(text, member) : value.end);
  const dedented = written.replace(new RegExp(`(^|\n) {0,${margin}}`, 'g'), '$1');
  return isBlock ? `${dedented}\n` : dedented;
}

export function lastLeaf(node: Node): Node {
  const last = isCollection(node) && !node.flow ? node.members.at(-1) : undefined;
  return last ? lastLeaf(last.value) : node;
}

/** A block scalar that ends the file without a newline, and would gain one if anything followed it. */
export function unterminatedText(text: string, node: Node): Node | undefined {
  const leaf = lastLeaf(node);
  const strips = /^[|>]\d?-/.test(text.slice(leaf.start, leaf.start + 3));
  return isBlockScalar(leaf) && leaf.end === text.length && !strips ? leaf : undefined;
}

function commentsBefore(text: string, { start, value }: Member): number {
  return lineEnd(text, start) < value.start ? commentStart(text, value.start, start) : value.start;
}

function usesAnchors(node: Node): boolean {
  let found = false;
  visit(node, (inner) => {
    found ||= inner.kind === 'alias' || inner.anchor !== undefined;
  });
  return found;
}

/** A document of its own with just the named entries of each section, as their author wrote them. */
export function excerpt(document: Document, sections: Readonly<Record<string, readonly string[]>>): string {
  const habits = { ...habitsOf(document), json: false };
  if (document.isJson) habits.indent = '  ';
  const place: BlockPlace = { column: habits.indent.length, after: 'key' };
  const entry = (section: string, name: string): string => {
    const source = sourceAt(document, [section, name]);
    const verbatim = source === undefined ? undefined : placeSource(source, habits, place);
    const rendered = verbatim ?? renderBlock(at(document.root.data, section, name) ?? null, habits, place);
    return `${habits.indent}${renderMember(name, rendered, habits)}\n`;
  };
  return Object.entries(sections)
    .filter(([, names]) => names.length > 0)
    .map(([section, names]) => `${section}:\n${names.map((name) => entry(section, name)).join('\n')}`)
    .join('\n');
}

/** Data as YAML that stands alone. */
export function renderAlone(value: Data, habits: Habits): string {
  const place: BlockPlace = { column: -habits.dashWidth, after: 'dash', textColumn: habits.indent.length };
  const { head, body } = renderBlock(value, habits, place);
  return `${head}${body}\n`;
}

/** Indents YAML that stands alone so that it can follow a key or dash. */
export function placeSource(source: string, habits: Habits, place: BlockPlace): Rendered | undefined {
  const parsed = parse(source);
  if (!parsed.ok || parsed.document.isJson) return undefined;
  const { root } = parsed.document;
  // Text in another file's layout is only worth keeping for its comments.
  const isForeign = /\n /.test(source) && habitsOf(parsed.document, habits).indent !== habits.indent;
  if (isForeign && !/(^|\s)#\s/.test(source)) return undefined;
  const isBlock = isCollection(root) && !root.flow;
  const shift = root.kind === 'list' ? habits.listIndent : habits.indent.length;
  const column = place.column + (!isBlock ? 0 : place.after === 'dash' ? habits.dashWidth : shift);
  const indented = source
    .replace(/\n+$/, '')
    .split('\n')
    .map((line) => line && ' '.repeat(column) + line)
    .join('\n');
  return isBlock && place.after === 'key'
    ? { head: '', body: `\n${indented}` }
    : splitFirstLine(indented.trimStart());
}
