/** Finds each side's own version of an environment that is named with `-e`. */

import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CommandError, UNUSABLE } from '../failure';
import { modelPath } from '../launch';
import type { StackComparison } from './compare';
import { type Both, type DiffSource, onBothSides, SIDES, type SideName } from './source';

/**
 * In `diff /tmp/base/stacks stacks -e envs/live.yaml`, the path leads to the new version of the environment. Giving that
 * file to both sides would hide a change to it, so the old side gets /tmp/base/envs/live.yaml if that file exists.
 */
export function ownVersionOf(path: string, side: SideName, sources: Both<DiffSource>): string {
  if (SIDES.every((each) => sources[each].kind !== 'folder')) return path;
  // `locateEnvironment` finds a path that is written relative to the folders.
  if (!isAbsolute(path) && existsSync(join(sources[side].base, path))) return path;
  const own = counterpartOf(path, side, sources);
  return own !== undefined && existsSync(own) ? own : path;
}

/**
 * Two templates both get the environment that is named. If it lies beside one of them, its `resource_registry` leads
 * both sides to the same nested templates, which would hide a change to those.
 */
export function expectOwnNestedFiles(
  environments: readonly string[],
  sources: Both<DiffSource>,
  comparisons: readonly StackComparison[],
): void {
  for (const side of SIDES) {
    const borrowed = environments.find((path) => counterpartOf(path, side, sources) !== undefined);
    if (borrowed === undefined) continue;
    for (const { launch, filesRead } of comparisons.map((comparison) => comparison[side])) {
      for (const file of [...filesRead]) {
        const path = join(sources[side].base, file);
        const own = launch.environments?.includes(file) ? undefined : counterpartOf(path, side, sources);
        const text =
          own === undefined ? undefined : launch.readFile?.(modelPath(relative(sources[side].base, own)));
        if (text === undefined || text === launch.readFile?.(file)) continue;
        throw new CommandError(
          [
            `hotplate: ${own} differs from ${path}, but ${borrowed} makes both sides use the second.`,
            'Give each side its own environment with --old-environment and --new-environment.',
          ],
          UNUSABLE,
        );
      }
    }
  }
}

/** Where a side would have its version of a file of the other side. Undefined for any other file. */
function counterpartOf(path: string, side: SideName, sources: Both<DiffSource>): string | undefined {
  const checkouts = checkoutsOf(onBothSides((each) => resolve(sources[each].base)));
  // One checkout may lie inside the other, and the file then belongs to the inner one.
  const owner = SIDES.toSorted((a, b) => checkouts[b].length - checkouts[a].length).find((each) =>
    resolve(path).startsWith(join(checkouts[each], sep)),
  );
  if (owner === undefined || checkouts[owner] === checkouts[side]) return undefined;
  const { base } = sources[side];
  return join(base, relative(base, join(checkouts[side], relative(checkouts[owner], path))));
}

/** The two folders without the trailing names that they share: /tmp/base and /repo for their `stacks` folders. */
function checkoutsOf(folders: Both<string>): Both<string> {
  return folders.old !== folders.new && basename(folders.old) === basename(folders.new)
    ? checkoutsOf(onBothSides((side) => dirname(folders[side])))
    : folders;
}
