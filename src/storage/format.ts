/** A workspace is stored as a small head and many parts, so that a save writes only what has changed. */
import { deepEqual } from 'fast-equals';
import { field, isObject } from '../hot/unchecked';
import { packLink, unpackLink } from './disk-link';
import { has, isWorkspace } from './shapes';
import type { Workspace } from './workspace';

/** Raise it only together with a migration: what users have saved must open in every later release. */
export const FORMAT = 2;

export const DAMAGED = 'its record is damaged';
export const NEWER = 'a newer Hotplate saved it';

export interface RecordHead extends Pick<Workspace, 'id' | 'name' | 'active' | 'root' | 'environments'> {
  readonly format: typeof FORMAT;
  /** Counts the saves, so that a tab can tell that another has written since it last did. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly updated: number;
  /** The id of the page load that wrote the record. */
  readonly writer: string;
  /** The id of the folder on disk that the workspace is linked to. */
  readonly disk?: string | undefined;
}

/** The parts of a record, by name. Every value is JSON. */
export type RecordParts = ReadonlyMap<string, unknown>;

/** A workspace as storage holds it. */
export interface StoredWorkspace {
  readonly workspace: Workspace;
  readonly revision: number;
}

export type LoadResult =
  | ({ readonly ok: true; readonly writer: unknown } & StoredWorkspace)
  | { readonly ok: false; readonly reason: string };

export function headOf(workspace: Workspace, revision: number, writer: string): RecordHead {
  const { id, name, active, root, environments, disk } = workspace;
  const updated = Date.now();
  return { format: FORMAT, id, name, revision, updated, writer, active, root, environments, disk: disk?.id };
}

const knownParts = new WeakMap<Workspace, RecordParts>();

export function partsOf(workspace: Workspace): RecordParts {
  const known = knownParts.get(workspace);
  if (known) return known;
  const parts = new Map<string, unknown>([['paths', workspace.files.map(({ path }) => path)]]);
  for (const { positions, ...file } of workspace.files) {
    parts.set(`file ${file.path}`, file);
    if (Object.keys(positions).length > 0) parts.set(`positions ${file.path}`, positions);
  }
  if (workspace.copies) parts.set('copies', workspace.copies);
  if (workspace.disk) parts.set('disk', packLink(workspace));
  knownParts.set(workspace, parts);
  return parts;
}

/** Returns the parts that differ between two states. A part that has been removed is null. */
export function changedParts(before: Workspace | undefined, after: Workspace): RecordParts {
  const parts = partsOf(after);
  if (!before) return parts;
  const old = partsOf(before);
  const changed = new Map<string, unknown>();
  for (const [name, part] of parts) if (!deepEqual(part, old.get(name))) changed.set(name, part);
  for (const name of old.keys()) if (!parts.has(name)) changed.set(name, null);
  return changed;
}

/** Returns why a workspace cannot be opened, judging only by the head of its record. */
export function faultOf(head: unknown): string | undefined {
  const format = field(head, 'format');
  if (head === undefined) return 'it has been deleted';
  if (typeof format === 'number' && format > FORMAT) return NEWER;
  if (!has(head, { id: 'string', name: 'string', revision: 'number', updated: 'number' })) return DAMAGED;
  return format === FORMAT || (format === 1 && fromFormat1(head)) ? undefined : DAMAGED;
}

export function readRecord(head: unknown, parts: RecordParts): LoadResult {
  const fault = faultOf(head);
  if (fault) return { ok: false, reason: fault };
  const workspace = field(head, 'format') === 1 ? fromFormat1(head) : assemble(head, parts);
  if (!workspace) return { ok: false, reason: DAMAGED };
  return { ok: true, workspace, revision: Number(field(head, 'revision')), writer: field(head, 'writer') };
}

export function assemble(head: unknown, parts: RecordParts): Workspace | undefined {
  const [paths, copies] = [parts.get('paths'), parts.get('copies')];
  if (!Array.isArray(paths)) return undefined;
  const files = paths.map((path) => {
    const file = parts.get(`file ${path}`);
    return isObject(file) && { ...file, positions: parts.get(`positions ${path}`) ?? {} };
  });
  const workspace = { ...pick(head, 'id', 'name', 'active', 'root', 'environments'), files };
  const whole = copies ? { ...workspace, copies } : workspace;
  if (!isWorkspace(whole)) return undefined;
  const disk = unpackLink(parts.get('disk'), whole.files);
  return disk ? { ...whole, disk } : whole;
}

/** Format 1 kept the files in the head, the root template first, and had no environments. */
function fromFormat1(head: unknown): Workspace | undefined {
  const root = field(field(field(head, 'files'), '0'), 'path');
  const workspace = { ...pick(head, 'id', 'name', 'active', 'files'), root, environments: [] };
  return isWorkspace(workspace) ? workspace : undefined;
}

function pick(record: unknown, ...names: string[]): object {
  return Object.fromEntries(names.map((name) => [name, field(record, name)]));
}
