import { isTemplateType } from '../catalog';
import { hasPlaceholder, INSERT_DIRECTIVE, isInclude, REGISTRY_OPTION_KEYS } from '../model';
import { insertedName } from '../preprocess';
import { at, children, type MapNode, type Node, nodeAt, parse, type Range, visit } from '../syntax';
import type { FileRole } from './roles';

/** A place where one file refers to another by name. */
export interface FileMention extends Range {
  readonly via: 'type' | 'get_file' | 'resource_registry' | '@insert' | 'FileInclude';
  readonly written: string;
  /** The registry's `base_url`, to which the name is then relative. */
  readonly base?: string | undefined;
  /** If the name is an alias, this is the offset of its anchor's value. */
  readonly anchor?: number | undefined;
}

export interface FileMentions {
  readonly files: readonly FileMention[];
  /** The resource types that the file uses, other than template files. */
  readonly types: ReadonlySet<string>;
  /** The resources that the file defines, each with its type as it is written. */
  readonly resources: ReadonlyMap<string, string | undefined>;
  /** False if the file is not valid YAML, in which case some mentions may be missing. */
  readonly isComplete: boolean;
}

const INSERTS = new RegExp(INSERT_DIRECTIVE, 'gm');

export function mentionsIn(text: string, role: FileRole): FileMentions {
  const files = text.includes('@insert') ? insertsIn(text) : [];
  const types = new Set<string>();
  const resources = new Map<string, string | undefined>();
  if (role === 'other') return { files, types, resources, isComplete: true };
  const parsed = parse(asYaml(text));
  if (!parsed.ok) return { files, types, resources, isComplete: false };

  const note: AddMention = (via, node, base) => {
    const { data: written, start, end } = node;
    if (typeof written !== 'string' || written === '' || hasPlaceholder(text.slice(start, end))) return;
    const anchor = node.kind === 'alias' ? node.target.start : undefined;
    files.push({ via, written, start, end, base, anchor });
  };
  const { root } = parsed.document;
  if (role === 'environment') noteRegistry(nodeAt(root, ['resource_registry']), note);
  else visit(root, (node) => node.kind === 'map' && noteMap(node, note, types));
  for (const [name, body] of children(at(root.data, 'resources'))) {
    const type = at(body, 'type');
    if (typeof name === 'string') resources.set(name, typeof type === 'string' ? type : undefined);
  }
  return { files: files.sort((a, b) => a.start - b.start), types, resources, isComplete: true };
}

type AddMention = (via: FileMention['via'], node: Node, base?: string) => void;

/** Masks heatit's directives, which are not YAML, without changing any offset. */
export function asYaml(text: string): string {
  return text.replace(INSERTS, (line) => `#${line.slice(1)}`).replaceAll('@param:', '_param:');
}

function insertsIn(text: string): FileMention[] {
  return [...text.matchAll(INSERTS)].flatMap(({ 0: line, index }) => {
    const written = insertedName(line);
    const start = index + line.lastIndexOf(written);
    return written ? { via: '@insert', written, start, end: start + written.length } : [];
  });
}

/** Like the client, this matches keys at any depth, and so also finds the type of a group's member. */
function noteMap({ members, data }: MapNode, note: AddMention, types: Set<string>): void {
  const noteType = (node: Node): void => {
    if (typeof node.data !== 'string') return;
    if (isTemplateType(node.data)) note('type', node);
    else if (node.data.includes('::')) types.add(node.data);
  };
  for (const { name, value } of members) {
    if (name === 'get_file') note('get_file', value);
    else if (name === 'type') noteType(value);
    else if (name.toLowerCase() === 'path' && isInclude(data)) note('FileInclude', value);
    // A chain lists the types of its members.
    else if (name === 'resources' && value.kind === 'list')
      for (const item of value.members) noteType(item.value);
  }
}

function noteRegistry(node: Node | undefined, note: AddMention, outerBase?: string): void {
  if (node?.kind !== 'map') return;
  const stated = at(node.data, 'base_url');
  const base = typeof stated === 'string' ? stated.replace(/\/?$/, '/') : outerBase;
  for (const { name, value } of node.members) {
    if (value.kind === 'map') noteRegistry(value, note, base);
    else if (
      typeof value.data === 'string' &&
      !/::|\*$/.test(value.data) &&
      !REGISTRY_OPTION_KEYS.includes(name)
    )
      note('resource_registry', value, base);
  }
}
