import { dirname, join, relative, resolve } from 'node:path';
import type { View } from '../hot/topology';
import { type Positions, readSidecar, SIDECAR_PATH } from '../layout';
import { modelPath } from './launch';
import { diskFileReader } from './named-files';
import { warn } from './output';

/** The view and node positions that the page saved for a file. */
export interface SavedLayout {
  readonly positions: Positions;
  readonly view: View;
}

/** Reads the nearest sidecar that has an entry for the file, in its folder or above. */
export function savedLayoutOf(file: string): SavedLayout | undefined {
  const readFile = diskFileReader(String);
  for (const folder of foldersAbove(resolve(file))) {
    const source = join(folder, SIDECAR_PATH);
    const text = readFile(source);
    if (text === undefined) continue;
    const sidecar = readSidecar(text.trimStart());
    if (typeof sidecar === 'string') {
      warn(`${relative('', source)}: The positions were not read, because ${sidecar}.`);
      return undefined;
    }
    const path = modelPath(relative(folder, file));
    const positions = sidecar.positions.get(path);
    if (sidecar.topology?.includes(path)) return { positions: positions ?? {}, view: 'topology' };
    if (positions) return { positions, view: 'resources' };
  }
  return undefined;
}

export function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
