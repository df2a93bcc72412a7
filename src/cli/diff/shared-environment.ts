/** Finds each side's own version of an environment that is named with `-e`. */
import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Both, type DiffSource, onBothSides, SIDES, type SideName } from './source';

/**
 * In `diff /tmp/base/stacks stacks -e envs/live.yaml`, the path leads to the new version of the environment. Giving that
 * file to both sides would hide a change to it, so the old side gets /tmp/base/envs/live.yaml if that file exists.
 */
export function ownVersionOf(path: string, side: SideName, sources: Both<DiffSource>): string {
  if (SIDES.every((each) => sources[each].kind !== 'folder')) return path;
  // `locateEnvironment` finds a path that is written relative to the folders.
  if (!isAbsolute(path) && existsSync(join(sources[side].base, path))) return path;
  const checkouts = checkoutsOf(onBothSides((each) => resolve(sources[each].base)));
  // One checkout may lie inside the other, and the file then belongs to the inner one.
  const owner = SIDES.toSorted((a, b) => checkouts[b].length - checkouts[a].length).find((each) =>
    resolve(path).startsWith(join(checkouts[each], sep)),
  );
  if (owner === undefined || checkouts[owner] === checkouts[side]) return path;
  const { base } = sources[side];
  const own = join(base, relative(base, join(checkouts[side], relative(checkouts[owner], path))));
  return existsSync(own) ? own : path;
}

/** The two folders without the trailing names that they share: /tmp/base and /repo for their `stacks` folders. */
function checkoutsOf(folders: Both<string>): Both<string> {
  return folders.old !== folders.new && basename(folders.old) === basename(folders.new)
    ? checkoutsOf(onBothSides((side) => dirname(folders[side])))
    : folders;
}
