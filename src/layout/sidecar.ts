import { field, isObject, isText } from '../hot/unchecked';
import type { Position, Positions } from './geometry';

export { SIDECAR_PATH } from '../hot/project/paths';

/** Raise this only together with a migration, because sidecars are kept in users' repositories. */
export const SIDECAR_FORMAT = 1;

export interface Sidecar {
  readonly name?: string;
  readonly root?: string;
  readonly environments?: readonly string[];
  /** The node positions of each template, by the template's path. */
  readonly positions: ReadonlyMap<string, Positions>;
  /** The paths of the files that were left in the Topology view. */
  readonly topology?: readonly string[] | undefined;
}

/** Returns the sidecar, or the reason why the text is not one. */
export function readSidecar(text: string): Sidecar | string {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return /^<{7} /m.test(text) ? 'it has a merge conflict' : 'it is not valid JSON';
  }
  const format = field(data, 'format');
  if (typeof format === 'number' && format > SIDECAR_FORMAT) return 'a newer Hotplate wrote it';
  const [name, root, environments, topology, positionsByFile = {}] = [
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
  if (!isMapOf(positionsByFile, (positions) => isMapOf(positions, isPosition))) return damaged('positions');
  return { name, root, environments, topology, positions: new Map(Object.entries(positionsByFile)) };
}

/** No real drawing reaches this far, and wire routing would try to cover the whole distance. */
const MAX_COORDINATE = 1e6;

function isPosition(value: unknown): value is Position {
  const fits = (number: unknown): boolean => typeof number === 'number' && Math.abs(number) <= MAX_COORDINATE;
  return fits(field(value, 'x')) && fits(field(value, 'y')) && fits(field(value, 'width') ?? 0);
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isText);
}

function isMapOf<T>(value: unknown, isMember: (member: unknown) => member is T): value is Record<string, T> {
  return isObject(value) && !Array.isArray(value) && Object.values(value).every(isMember);
}
