/** Finds where parameters, conditions, resources and outputs are declared and referred to. */
import { referencesIn, referencesTo, SECTION_NOUNS, type Section } from '../model';
import { at, type MapEntry, memberAt, type Node, nodeAt, type Path, type Range, samePath } from '../syntax';
import { readTolerant, type TolerantReading } from './read-tolerant';
import { type Word, wordAt } from './word';

/** One occurrence of a parameter's, condition's, resource's or output's name, without any quotes. */
export interface NameOccurrence extends Range {
  readonly section: Section;
  readonly name: string;
}

type Named = Pick<NameOccurrence, 'section' | 'name'>;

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

/** Returns the range of a name where it is declared. */
export function declarationIn(text: string, { section, name }: Named): Range | undefined {
  return keyAt(text, [section, name]);
}

/** Returns every occurrence of a name, including its declaration, in text order. */
export function occurrencesIn(text: string, named: Named): Range[] {
  const { document, template } = readTolerant(text);
  const nodes = referencesTo(template, named.section, named.name).flatMap(
    ({ namePath }) => nodeAt(document.root, namePath) ?? [],
  );
  const mentions = Array.from(new Set(nodes), (node) => unquoted(text, node));
  return [declarationIn(text, named) ?? [], mentions].flat().sort((a, b) => a.start - b.start);
}

/** These two return the range of a key or a scalar, without any quotes. */
export function keyAt(text: string, path: Path): Range | undefined {
  const entry: Partial<MapEntry> | undefined = memberAt(readTolerant(text).document.root, path);
  return entry?.key && unquoted(text, entry.key);
}

export function scalarAt(text: string, path: Path): Range | undefined {
  const node = nodeAt(readTolerant(text).document.root, path);
  return node?.kind === 'scalar' ? unquoted(text, node) : undefined;
}

/** Returns the path of the key or scalar at an offset. */
export function pathAt(text: string, offset: number): Pick<Word, 'path' | 'isKey'> | undefined {
  return wordAt(readTolerant(text).document, offset);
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

function isSection(name: unknown): name is Section {
  return typeof name === 'string' && Object.hasOwn(SECTION_NOUNS, name);
}

function unquoted(text: string, { start, end }: Range): Range {
  return /^(["']).*\1$/s.test(text.slice(start, end)) ? { start: start + 1, end: end - 1 } : { start, end };
}
