/** Type checks for data that comes out of storage, which may be damaged. */

import { field, isObject } from '../hot/unchecked';
import type { Workspace } from './workspace';

export function has(record: unknown, types: Readonly<Record<string, string>>): boolean {
  return Object.entries(types).every(([name, type]) => typeof field(record, name) === type);
}

export function isWorkspace(record: unknown): record is Workspace {
  const [files, environments] = [field(record, 'files'), field(record, 'environments')];
  const copies = field(record, 'copies') ?? {};
  return (
    has(record, { id: 'string', name: 'string', active: 'string', root: 'string' }) &&
    Array.isArray(environments) &&
    isObject(copies) &&
    [...environments, ...Object.values(copies)].every((text) => typeof text === 'string') &&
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
    typeof (field(file, 'lastGood') ?? '') === 'string' &&
    isObject(positions) &&
    Object.values(positions).every((position) => has(position, { x: 'number', y: 'number' }))
  );
}
