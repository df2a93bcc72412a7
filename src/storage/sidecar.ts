import { type Position, type Positions, withoutLensKeys } from '../layout';
import { field } from './shapes';
import type { WorkspaceFile } from './workspace';

/** What a workspace knows beyond its files' bytes travels in this file, so that no template has to hold it. */
export const SIDECAR_PATH = '.hotplate.json';

/** Raise it only together with a migration: sidecars live on in users' repositories. */
const SIDECAR_FORMAT = 1;

export interface Sidecarred {
  readonly name: string;
  readonly root: string;
  readonly environments: readonly string[];
  readonly files: readonly WorkspaceFile[];
}

export interface Sidecar extends Partial<Omit<Sidecarred, 'files'>> {
  /** By path. */
  readonly positions: ReadonlyMap<string, Positions>;
  /** The paths of the files that were left in the Topology view. */
  readonly topology?: readonly string[] | undefined;
}

/** What the sidecar does not settle is undefined. Paths in it that name no file are dropped. */
export interface Applied extends Partial<Sidecarred> {
  readonly files: readonly WorkspaceFile[];
  /** A sentence on why the sidecar was not read. It then stays among the files, so that it is not lost. */
  readonly fault?: string | undefined;
}

export function isSidecar(path: string): boolean {
  return path === SIDECAR_PATH || path.endsWith(`/${SIDECAR_PATH}`);
}

/** Sorted, and with a node to a line, so that moving one card is a diff of one line. */
export function writeSidecar({ name, root, environments, files }: Sidecarred): string {
  const quoted = JSON.stringify;
  const sheets = files
    .filter(({ positions }) => Object.keys(positions).length > 0)
    .map(({ path, positions }): Member => {
      const nodes = Object.entries(withoutLensKeys(positions)).map(
        ([id, position]): Member => [id, positionJson(position)],
      );
      return [path, objectJson(nodes.toSorted(byKey), 2)];
    });
  const list = (paths: readonly string[]): string => quoted(paths, null, 2).replaceAll('\n', '\n  ');
  const topology = files.flatMap(({ path, view }) => (view === 'topology' ? path : [])).sort();
  const members: Member[] = [
    ['format', quoted(SIDECAR_FORMAT)],
    ['name', quoted(name)],
    ['root', quoted(root)],
    ['environments', list(environments)],
    ...(topology.length > 0 ? [['topology', list(topology)] as const] : []),
    ['positions', objectJson(sheets.toSorted(byKey), 1)],
  ];
  return `${objectJson(members, 0)}\n`;
}

/**
 * Takes the sidecar out of freshly opened files, and gives them its positions. Of several, the one nearest
 * to the top counts. Its paths are relative to its own folder, since a zip often adds one around everything.
 */
export function applySidecar(opened: readonly WorkspaceFile[]): Applied {
  const depth = ({ path }: WorkspaceFile): number => path.split('/').length;
  const [source] = opened.filter(({ path }) => isSidecar(path)).toSorted((a, b) => depth(a) - depth(b));
  if (!source) return { files: opened };
  const sidecar = readSidecar(source.text);
  if (typeof sidecar === 'string')
    return { files: opened, fault: `The positions in ${source.path} were not read, because ${sidecar}.` };

  const folder = source.path.slice(0, -SIDECAR_PATH.length);
  const files = opened
    .filter((file) => file !== source)
    .map((file): WorkspaceFile => {
      if (!file.path.startsWith(folder)) return file;
      const path = file.path.slice(folder.length);
      const positions = sidecar.positions.get(path) ?? file.positions;
      return { ...file, positions, ...(sidecar.topology?.includes(path) && { view: 'topology' }) };
    });
  const present = (paths: readonly string[]): string[] =>
    [...new Set(paths)]
      .map((path) => folder + path)
      .filter((path) => files.some((file) => file.path === path));
  return {
    files,
    name: sidecar.name?.trim() || undefined,
    root: present(sidecar.root === undefined ? [] : [sidecar.root])[0],
    environments: sidecar.environments && present(sidecar.environments),
  };
}

/** A sidecar, or why the text is not one. */
export function readSidecar(text: string): Sidecar | string {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return /^<{7} /m.test(text) ? 'it has a merge conflict' : 'it is not valid JSON';
  }
  const format = field(data, 'format');
  if (typeof format === 'number' && format > SIDECAR_FORMAT) return 'a newer Hotplate wrote it';
  const [name, root, environments, topology, sheets = {}] = [
    'name',
    'root',
    'environments',
    'topology',
    'positions',
  ].map((key) => field(data, key));
  const damaged = (key: string): string => `its “${key}” is damaged`;
  if (format !== SIDECAR_FORMAT) return damaged('format');
  if (name !== undefined && !isText(name)) return damaged('name');
  if (root !== undefined && !isText(root)) return damaged('root');
  if (environments !== undefined && !isTexts(environments)) return damaged('environments');
  if (topology !== undefined && !isTexts(topology)) return damaged('topology');
  if (!isMapOf(sheets, (sheet) => isMapOf(sheet, isPosition))) return damaged('positions');
  return { name, root, environments, topology, positions: new Map(Object.entries(sheets)) };
}

/** Further out than any drawing; wire routing would try to cover the distance. */
const MAX_COORDINATE = 1e6;

function isPosition(value: unknown): value is Position {
  const fits = (number: unknown): boolean => typeof number === 'number' && Math.abs(number) <= MAX_COORDINATE;
  return fits(field(value, 'x')) && fits(field(value, 'y')) && fits(field(value, 'width') ?? 0);
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isText);
}

function isMapOf<T>(value: unknown, isMember: (member: unknown) => member is T): value is Record<string, T> {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.values(value).every(isMember)
  );
}

/** A key, and its value as JSON. */
type Member = readonly [string, string];

function byKey([a]: Member, [b]: Member): number {
  return a < b ? -1 : Number(a > b);
}

function objectJson(members: readonly Member[], depth: number): string {
  const indent = '  '.repeat(depth);
  const lines = members.map(([key, json]) => `${indent}  ${JSON.stringify(key)}: ${json}`);
  return lines.length === 0 ? '{}' : `{\n${lines.join(',\n')}\n${indent}}`;
}

function positionJson({ x, y, width }: Position): string {
  return `{ "x": ${x}, "y": ${y}${width === undefined ? '' : `, "width": ${width}`} }`;
}
