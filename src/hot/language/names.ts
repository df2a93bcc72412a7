/** Where named things are declared and mentioned. */
import { NOUNS, referencesIn, referencesTo, type Section } from '../model';
import { at, type Entry, memberAt, type Node, nodeAt, type Range, samePath } from '../syntax';
import { type Source, sourceOf } from './source';
import { type Word, wordAt } from './word';

/** One place where a parameter, condition, resource or output is named. The range is inside any quotes. */
export interface Name extends Range {
  readonly section: Section;
  readonly name: string;
}

export function nameAt(text: string, offset: number): Name | undefined {
  const source = sourceOf(text);
  const word = wordAt(source.document, offset);
  return word && nameIn(source, word);
}

export function nameIn({ document, template }: Source, { node, path, isKey }: Word): Name | undefined {
  const range = unquoted(document.text, node);
  const [section, name] = path;
  if (isKey)
    return path.length === 2 && isSection(section) ? { section, name: String(name), ...range } : undefined;
  // What an anchor holds may be a reference only where an alias brings it, so places are compared too.
  const reference = referencesIn(template).find(
    ({ name, namePath }) =>
      name === node.data && (samePath(namePath, path) || nodeAt(document.root, namePath) === node),
  );
  return reference?.name === undefined
    ? undefined
    : { section: reference.to, name: reference.name, ...range };
}

/** Where the thing that is named at an offset is declared. */
export function definitionAt(text: string, offset: number): Range | undefined {
  const named = nameAt(text, offset);
  return named && declarationOf(sourceOf(text), named);
}

/** Every place that names the same thing as the one at an offset, its declaration included, in order. */
export function referencesAt(text: string, offset: number): Range[] {
  const named = nameAt(text, offset);
  if (!named) return [];
  const source = sourceOf(text);
  const nodes = referencesTo(source.template, named.section, named.name).flatMap(
    ({ namePath }) => nodeAt(source.document.root, namePath) ?? [],
  );
  const mentions = Array.from(new Set(nodes), (node) => unquoted(text, node));
  return [declarationOf(source, named) ?? [], mentions].flat().sort((a, b) => a.start - b.start);
}

/** A named thing, from its name to the end of its definition. */
export interface Heading extends Range {
  readonly name: string;
  readonly section: Section;
  /** The type of a resource or parameter. */
  readonly detail: string;
  readonly key: Range;
}

export function outline(text: string): Heading[] {
  const { root } = sourceOf(text).document;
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

function entriesOf(node: Node): Entry[] {
  return node.kind === 'map' ? [...node.entries.values()].filter(({ lead }) => lead !== undefined) : [];
}

function declarationOf({ document }: Source, { section, name }: Name): Range | undefined {
  const entry: Partial<Entry> | undefined = memberAt(document.root, [section, name]);
  return entry?.key && unquoted(document.text, entry.key);
}

function isSection(name: unknown): name is Section {
  return typeof name === 'string' && Object.hasOwn(NOUNS, name);
}

function unquoted(text: string, { start, end }: Range): Range {
  return /^(["']).*\1$/s.test(text.slice(start, end)) ? { start: start + 1, end: end - 1 } : { start, end };
}
