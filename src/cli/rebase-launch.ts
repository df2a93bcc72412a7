import { isAbsolute, join, relative } from 'node:path';
import { isUrl } from '../hot/model';
import type { Launch } from '../hot/stack';
import { modelPath } from './launch';

/** Returns a launch that names its files from a folder, given one that names them from the working directory. */
export function rebaseLaunch(launch: Launch, base: string): Launch {
  const fromBase = (path: string): string => modelPath(relative(base, path));
  const environments = new Map(launch.environments?.map((path) => [fromBase(path), path]));
  const located = (path: string): string =>
    environments.get(path) ?? (isUrl(path) || isAbsolute(path) ? path : modelPath(join(base, path)));
  return {
    ...launch,
    path: launch.path && fromBase(launch.path),
    environments: launch.environments?.map(fromBase),
    readFile: (path) => launch.readFile?.(located(path)),
    isOutside: (path) => launch.isOutside?.(located(path)) === true,
  };
}
