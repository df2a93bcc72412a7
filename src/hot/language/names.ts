/** Finds where parameters, conditions, resources and outputs are declared and referred to. */
import { referencesIn, referencesTo, SECTION_NOUNS, type Section } from '../model';
import { at, type MapEntry, memberAt, type Node, nodeAt, type Range, samePath } from '../syntax';
import { readTolerant, type TolerantReading } from './read-tolerant';
import { type Word, wordAt } from './word';

/** One occurrence of a parameter's, condition's, resource's or output's name, without any quotes. */
export interface NameOccurrence extends Range {
  readonly section: Section;
  readonly name: string;
}

export function nameAt(text: string, offset: number): NameOccurrence | undefined {
  const source = readTolerant(text);
  const word = wordAt(source.document, offset);
  return word && nameIn(source, word);
}

export function nameIn(
  { document, template }: TolerantReading,
  { node, path, isKey }: Word,
): NameOccurrence | undefined {
  const range = unquoted(document.text, node);
  const [section, name] = path;
  if (isKey)
    return path.length === 2 && isSection(section) ? { section, name: String(name), ...range } : undefined;
  // An anchored value may be a reference only where an alias uses it, so nodes are compared as well.
  const reference = referencesIn(template).find(
    ({ name, namePath }) =>
      name === node.data && (samePath(namePath, path) || nodeAt(document.root, namePath) === node),
  );
  return reference?.name === undefined
    ? undefined
    : { section: reference.to, name: reference.name, ...range };
}

/** Returns the range of the declaration of the name at an offset. */
export function definitionAt(text: string, offset: number): Range | undefined {
  const named = nameAt(text, offset);
  return named && declarationOf(readTolerant(text), named);
}

/** Returns every occurrence of the name at an offset, including its declaration, in text order. */
export function referencesAt(text: string, offset: number): Range[] {
  const named = nameAt(text, offset);
  if (!named) return [];
  const source = readTolerant(text);
  const nodes = referencesTo(source.template, named.section, named.name).flatMap(
    ({ namePath }) => nodeAt(source.document.root, namePath) ?? [],
  );
  const mentions = Array.from(new Set(nodes), (node) => unquoted(text, node));
  return [declarationOf(source, named) ?? [], mentions].flat().sort((a, b) => a.start - b.start);
}

/** An entry of the editor's outline. The range runs from its name to the end of its definition. */
export interface OutlineSymbol extends Range {
  readonly name: string;
  readonly section: Section;
  /** The type of a resource or parameter. */
  readonly detail: string;
  readonly key: Range;
}

export function outline(text: string): OutlineSymbol[] {
  const { root } = readTolerant(text).document;
  return entriesOf(root).flatMap(({ name: section, value }) =>
    isSection(section)
      ? entriesOf(value).map(({ name, key, value, start, end }) => {
          const type = at(value.data, 'type');
          return {
            name,
            section,
            detail: typeof type === 'string' ? type : '',
            key: unquoted(text, key),
            start,
            end,
          };
        })
      : [],
  );
}

function entriesOf(node: Node): MapEntry[] {
  return node.kind === 'map' ? [...node.entries.values()].filter(({ lead }) => lead !== undefined) : [];
}

function declarationOf({ document }: TolerantReading, { section, name }: NameOccurrence): Range | undefined {
  const entry: Partial<MapEntry> | undefined = memberAt(document.root, [section, name]);
  return entry?.key && unquoted(document.text, entry.key);
}

function isSection(name: unknown): name is Section {
  return typeof name === 'string' && Object.hasOwn(SECTION_NOUNS, name);
}

function unquoted(text: string, { start, end }: Range): Range {
  return /^(["']).*\1$/s.test(text.slice(start, end)) ? { start: start + 1, end: end - 1 } : { start, end };
}
