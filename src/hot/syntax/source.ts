import { blockEnd, type Comments, commentStart, commentsAt } from './comments';
import { at, type Data, type Path, type PathSegment } from './data';
import { type Habits, habitsOf } from './habits';
import { columnOf, indentOf, lineAt, lineEnd } from './lines';
import { type Document, isBlockScalar, isCollection, type Member, memberAt, type Node, visit } from './nodes';
import { parse } from './parse';
import { reindent } from './reindent';
import { type BlockPlace, type Rendered, renderBlock, renderMember, splitFirstLine } from './render';

/** Copies YAML from one place to another, and keeps its spelling and comments. */

/**
 * The value at a path as a YAML text of its own. It keeps its spelling and comments, unless it depends on an anchor or
 * on the lines around it.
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
  const habits = { ...habitsOf(document), json: false, space: ' ' as const };
  if (document.isJson) habits.indent = '  ';
  const entry = (section: string, name: string): string => {
    const path = [section, name];
    const value = at(document.root.data, ...path) ?? null;
    const spelling = { source: sourceAt(document, path), comments: commentsAt(document, path) };
    return indented(memberSource(name, value, spelling, habits), habits.indent.length);
  };
  return Object.entries(sections)
    .filter(([, names]) => names.length > 0)
    .map(([section, names]) => `${section}:\n${names.map((name) => entry(section, name)).join('\n')}`)
    .join('\n');
}

/** How a value was written, to be followed where it fits. */
export interface Spelling {
  /** YAML that spells the value, comments included. */
  readonly source?: string | undefined;
  /** How to spell the key, if the key is new. */
  readonly comments?: Comments | undefined;
}

/** A map or list of just one member, as YAML that stands alone. */
export function memberSource(
  step: PathSegment,
  value: Data,
  { source, comments }: Spelling,
  habits: Habits,
): string {
  const place: BlockPlace = { column: 0, after: typeof step === 'string' ? 'key' : 'dash' };
  const verbatim = source === undefined ? undefined : placeSource(source, habits, place);
  return `${commented(renderMember(step, verbatim ?? renderBlock(value, habits, place), habits), comments, '')}\n`;
}

/** Adds comments to a rendered member. As in the member, the first line has no margin. */
export function commented(member: string, comments: Comments | undefined, margin: string): string {
  if (!comments) return member;
  const { head, body } = splitFirstLine(member);
  return [...comments.above, head + comments.beside + body].join(`\n${margin}`);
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
  const isBlock = isCollection(root) && !root.flow;
  const shift = root.kind === 'list' ? habits.listIndent : habits.indent.length;
  const column = place.column + (!isBlock ? 0 : place.after === 'dash' ? habits.dashWidth : shift);
  const lines = indented(reindent(parsed.document, habits), column).replace(/\n$/, '');
  // Blank lines at the end count only for a text that keeps them.
  const placed = isBlockScalar(lastLeaf(root)) ? lines : lines.trimEnd();
  return isBlock && place.after === 'key'
    ? { head: '', body: `\n${placed}` }
    : splitFirstLine(placed.trimStart());
}

function indented(text: string, columns: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(columns));
}
