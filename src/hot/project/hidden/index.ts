/** Removes the values of hidden parameters from a project's files, so that the project can be shared. */
import { groupBy } from '../../model';
import {
  applySplices,
  blockEnd,
  isCollection,
  type MapEntry,
  type Node,
  type Splice,
  visit,
} from '../../syntax';
import type { Files } from '../paths';
import type { Project } from '../roles';
import { readProjectYaml } from './documents';
import { HiddenValueSearch } from './search';

/** A parameter, and a file from which its value was removed. */
export interface RemovedValueLocation {
  readonly parameter: string;
  readonly path: string;
}

export interface WithoutHiddenValues {
  /** The new text of each file that changes. */
  readonly texts: Files;
  readonly places: readonly RemovedValueLocation[];
  /** The removed values, so that the caller can also search for them outside the files. */
  readonly values: readonly string[];
  /** Files that may hold such a value but do not parse. Nothing has been taken out of them. */
  readonly unreadable: readonly string[];
}

/** Heat treats null in a default or an environment as no value, and asks for one. It would accept an empty string. */
const NO_VALUE = 'null';
const REPEAT_MARK = 'HIDDEN';
const HIDDEN_MARKER = /\b(?:hidden|NoEcho)\b/;
/** A `name: value` that has been commented out. */
const DISABLED_ENTRY = /(?<=^[ \t]*#[# \t]*["']?([\w.-]+)["']?:[ \t]+)\S.*/gm;

export function withoutHiddenValues(project: Project): WithoutHiddenValues {
  const { documents, broken } = readProjectYaml(project);
  const search = new HiddenValueSearch(documents);
  const places = new Map<string, RemovedValueLocation>();
  const notePlace = (parameter: string, path: string): unknown =>
    places.set(`${parameter} ${path}`, { parameter, path });
  const values = new Map<string, string>();
  const removals: (Splice & { path: string })[] = [];

  for (const { parameter, document, entry } of search.values.values()) {
    const { path, offset } = document;
    notePlace(parameter, path);
    if (typeof entry.value.data === 'string') values.set(entry.value.data.trim(), parameter);
    for (const { start, end, text } of removalsOf(entry.value, entry))
      removals.push({ path, start: offset + start, end: offset + end, text });
  }
  for (const [path, parameter] of search.files) {
    const text = project.files.get(path);
    if (!text) continue;
    notePlace(parameter, path);
    removals.push({ path, start: 0, end: text.length, text: '' });
  }
  for (const { path, text, offset } of documents)
    for (const { 0: value, 1: key = '', index } of text.matchAll(DISABLED_ENTRY)) {
      const owns = ([entry, owner]: [MapEntry, { text: string }]): boolean =>
        owner.text === text && entry.start < index && index < blockEnd(text, entry);
      const parameter = key === 'default' ? [...search.declarations].find(owns)?.[0].name : key;
      if (parameter === undefined || !search.names.has(parameter)) continue;
      notePlace(parameter, path);
      removals.push({ path, start: offset + index, end: offset + index + value.length, text: NO_VALUE });
    }

  const removalsByPath = groupBy(removals, ({ path }) => path);
  const distinctive = [...values]
    .filter(([value]) => isDistinctive(value))
    .sort(([a], [b]) => b.length - a.length);
  const texts = new Map<string, string>();
  for (const [path, original] of project.files) {
    let text = applySplices(original, outermost(removalsByPath.get(path) ?? []));
    for (const [value, parameter] of distinctive) {
      if (!text.includes(value)) continue;
      notePlace(parameter, path);
      text = text.replaceAll(value, REPEAT_MARK);
    }
    if (text !== original) texts.set(path, text);
  }

  const mayHoldValue = (text = ''): boolean =>
    HIDDEN_MARKER.test(text) || [...search.names].some((name) => text.includes(name));
  const unreadable = broken.filter((path) => mayHoldValue(project.files.get(path)));
  return { texts, places: [...places.values()], values: [...values.keys()], unreadable };
}

/** An alias is emptied where its anchor is. A collection with anchors keeps its shape, so that aliases still resolve. */
function removalsOf(node: Node, entry?: MapEntry): Splice[] {
  if (node.kind === 'alias') return removalsOf(node.target);
  const { start, end } = node;
  if (!isCollection(node)) return start < end ? [{ start, end, text: NO_VALUE }] : [];
  let isShared = false;
  visit(node, (inner) => {
    isShared ||= inner.anchor !== undefined || inner.kind === 'alias';
  });
  if (isShared || (!node.flow && entry?.lead === undefined))
    return node.members.flatMap(({ value }) => removalsOf(value));
  return [
    node.flow ? { start, end, text: NO_VALUE } : { start: entry?.lead ?? start, end, text: ` ${NO_VALUE}` },
  ];
}

/** Sorts the splices, and drops those that lie inside another. */
function outermost(splices: readonly Splice[]): Splice[] {
  const kept: Splice[] = [];
  for (const splice of splices.toSorted((a, b) => a.start - b.start || b.end - a.end))
    if (splice.start >= (kept.at(-1)?.end ?? 0)) kept.push(splice);
  return kept;
}

/** Whether a value is unusual enough that any other occurrence must be the same secret, unlike "admin". */
function isDistinctive(value: string): boolean {
  return value.length >= 16 || (value.length >= 6 && /\p{L}/u.test(value) && /[\d!#%&*+?@^~]/.test(value));
}
