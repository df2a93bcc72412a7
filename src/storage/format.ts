import { unpackLink } from './disk-link';
import type { Workspace } from './workspace';

/** Raise it only together with a migration: what users have saved must open in every later release. */
export const FORMAT = 2;

export interface SavedWorkspace extends Workspace {
  readonly format: typeof FORMAT;
  /** Counts the saves, so that a tab can tell that another has written since it last did. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly updated: number;
}

export type Loaded =
  { readonly ok: true; readonly saved: SavedWorkspace } | { readonly ok: false; readonly reason: string };

export function readRecord(record: unknown): Loaded {
  if (record === undefined) return { ok: false, reason: 'it has been deleted' };
  const format = field(record, 'format');
  if (typeof format === 'number' && format > FORMAT)
    return { ok: false, reason: 'a newer Hotplate saved it' };
  const saved = format === 1 && isObject(record) ? fromFormat1(record) : record;
  if (!isSaved(saved)) return { ok: false, reason: 'its record is damaged' };
  return { ok: true, saved: saved.disk ? { ...saved, disk: unpackLink(saved.disk, saved.files) } : saved };
}

/** Format 1 kept the root template first, and had no environments. */
function fromFormat1(record: object): unknown {
  return { ...record, format: 2, root: field(field(field(record, 'files'), '0'), 'path'), environments: [] };
}

export function field(record: unknown, name: string): unknown {
  return isObject(record) ? Reflect.get(record, name) : undefined;
}

function isSaved(record: unknown): record is SavedWorkspace {
  const files = field(record, 'files');
  const environments = field(record, 'environments');
  return (
    field(record, 'format') === FORMAT &&
    has(record, { id: 'string', name: 'string', revision: 'number', updated: 'number' }) &&
    has(record, { active: 'string', root: 'string' }) &&
    Array.isArray(environments) &&
    environments.every((path) => typeof path === 'string') &&
    Array.isArray(files) &&
    files.length > 0 &&
    files.every(isFile)
  );
}

function isFile(file: unknown): boolean {
  const positions = field(file, 'positions');
  return (
    has(file, { path: 'string', text: 'string' }) &&
    has(field(file, 'form'), { encoding: 'string', bom: 'boolean', eol: 'string' }) &&
    isObject(positions) &&
    Object.values(positions).every((position) => has(position, { x: 'number', y: 'number' }))
  );
}

function has(record: unknown, types: Readonly<Record<string, string>>): boolean {
  return Object.entries(types).every(([name, type]) => typeof field(record, name) === type);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
