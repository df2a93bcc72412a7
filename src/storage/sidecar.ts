import {
  type Position,
  readSidecar,
  SIDECAR_FORMAT,
  SIDECAR_PATH,
  withoutFilteredPositions,
} from '../layout';
import type { WorkspaceFile } from './workspace';

export { readSidecar, SIDECAR_PATH, type Sidecar } from '../layout';

export interface PortableWorkspace {
  readonly name: string;
  readonly root: string;
  readonly environments: readonly string[];
  readonly files: readonly WorkspaceFile[];
}

/** Fields that the sidecar does not set are undefined. Its paths that name no file are dropped. */
export interface FilesWithSidecar extends Partial<PortableWorkspace> {
  readonly files: readonly WorkspaceFile[];
  /** A sentence on why the sidecar was not read. The sidecar then stays among the files, so that it is not lost. */
  readonly fault?: string | undefined;
}

export function isSidecar(path: string): boolean {
  return path === SIDECAR_PATH || path.endsWith(`/${SIDECAR_PATH}`);
}

/** Writes the sidecar sorted and with one node on each line, so that moving one card is a diff of one line. */
export function writeSidecar({ name, root, environments, files }: PortableWorkspace): string {
  const quoted = JSON.stringify;
  const entries = files
    .filter(({ positions }) => Object.keys(positions).length > 0)
    .map(({ path, positions }): Member => {
      const nodes = Object.entries(withoutFilteredPositions(positions)).map(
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
    ['positions', objectJson(entries.toSorted(byKey), 1)],
  ];
  return `${objectJson(members, 0)}\n`;
}

/**
 * Takes the sidecar out of freshly opened files, and gives them its positions. Of several, the one nearest
 * to the top counts. Its paths are relative to its own folder, since a zip often adds one around everything.
 */
export function applySidecar(opened: readonly WorkspaceFile[]): FilesWithSidecar {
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
