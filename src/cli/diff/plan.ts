/** Decides what `diff` compares: which roots, and under which environments. It never picks one of several. */
import { basename, isAbsolute, join, normalize } from 'node:path';
import { readEnvironment } from '../../hot/model';
import { at, children } from '../../hot/syntax';
import { abridged } from '../../hot/words';
import { CommandError, UNUSABLE } from '../failure';
import { hasPath } from '../file-tree';
import { readInput } from '../input';
import { modelPath } from '../launch';
import { CHOOSE_ENVIRONMENTS, EnvironmentMatcher, type EnvironmentPair } from './environments';
import { FolderIndex } from './folder-index';
import { pairByName, pairRoots, type RootPair, sameNamePair } from './roots';
import { type Both, type DiffSource, onBothSides, SIDES } from './source';

/** One update to work out. Roots and environments are named as in their folders, or as the user wrote them. */
export interface Update {
  readonly root: RootPair;
  readonly environments: EnvironmentPair;
}

export interface DiffPlan {
  readonly updates: readonly Update[];
  /** The same updates with two environments applied together. None may have a worse outcome than `updates` show. */
  readonly combinations: readonly Update[];
  /** Environments that fit no template, and are the same on both sides. */
  readonly unused: readonly string[];
}

export interface Choices {
  readonly roots: readonly string[];
  readonly environments: EnvironmentPair;
}

export async function planUpdates(sources: Both<DiffSource>, choices: Choices): Promise<DiffPlan> {
  const chosenRoots = choices.roots.map((root) => modelPath(normalize(root)));
  const folder = SIDES.map((side) => sources[side]).find((source) => source.kind === 'folder');
  if (!folder) {
    const file = basename(fileOf(sources.new) ?? fileOf(sources.old) ?? '');
    const root = onBothSides((side) =>
      sources[side].kind === 'absent' ? undefined : basename(fileOf(sources[side]) ?? file),
    );
    return { updates: [{ root, environments: choices.environments }], combinations: [], unused: [] };
  }
  const single = SIDES.map((side) => sources[side]).find((source) => source.kind !== 'folder');
  const named = single ? [rootForSingleTemplate(single, folder, chosenRoots)] : chosenRoots;
  // A single template takes the place of the root in a copy of the other side's folder.
  const folders = onBothSides((side) => {
    const source = sources[side];
    if (source.kind === 'folder') return source.index;
    const text = source.kind === 'absent' ? '' : source.input.text;
    return new FolderIndex(new Map(folder.index.files).set(named[0] ?? '', text));
  });
  const roots = named.length > 0 ? named.map((root) => ({ old: root, new: root })) : pairRoots(folders);
  if (roots.length === 0)
    throw new CommandError(`${sources.new.base}: There is no template in this folder.`, UNUSABLE);
  const matcher = new EnvironmentMatcher(folders, [...roots, ...pairByName(folders)]);

  if (SIDES.some((side) => choices.environments[side].length > 0)) {
    const acceptingRoots = await rootsAccepting(choices.environments, roots, folders, sources);
    const others = planWithFoundEnvironments(
      roots.filter((root) => !acceptingRoots.includes(root)),
      matcher,
    );
    return {
      ...others,
      updates: [
        ...acceptingRoots.map((root) => withChosenEnvironments(root, choices.environments, matcher)),
        ...others.updates,
      ],
    };
  }
  return withUnmatchedEnvironments(
    planWithFoundEnvironments(roots, matcher),
    matcher,
    folders,
    [...roots, ...pairByName(folders)],
    named.length === 0,
  );
}

function fileOf(source: DiffSource): string | undefined {
  return source.kind === 'file' ? source.path : undefined;
}

/** The root of a folder that a single template is compared with. */
function rootForSingleTemplate(
  single: DiffSource,
  { base, index }: DiffSource & { kind: 'folder' },
  chosen: readonly string[],
): string {
  const sameName = basename(fileOf(single) ?? '');
  const candidates = chosen.length > 0 ? chosen : index.files.has(sameName) ? [sameName] : index.roots;
  const [root, another] = candidates;
  if (root === undefined) throw new CommandError(`${base}: There is no template in this folder.`, UNUSABLE);
  if (another === undefined) return root;
  throw new CommandError(
    `${base}: ${abridged(candidates)} could each be the root. Choose one with --root.`,
    UNUSABLE,
  );
}

function planWithFoundEnvironments(roots: readonly RootPair[], matcher: EnvironmentMatcher): DiffPlan {
  return {
    updates: roots.flatMap((root) => matcher.pairsFor(root).map((environments) => ({ root, environments }))),
    combinations: roots.flatMap((root) =>
      matcher.combinationsFor(root).map((both) => ({ root, environments: { old: both, new: both } })),
    ),
    unused: [],
  };
}

/** An environment that fits no root may be for a nested template that is also launched alone. */
function withUnmatchedEnvironments(
  plan: DiffPlan,
  matcher: EnvironmentMatcher,
  folders: Both<FolderIndex>,
  roots: readonly RootPair[],
  comparesAll: boolean,
): DiffPlan {
  const updates = [...plan.updates];
  const unused: string[] = [];
  for (const unmatched of matcher.all.filter(
    (path) => !roots.some((root) => matcher.isAccepted(path, root)),
  )) {
    const acceptingRoots = folders.old.templates
      .map((path) => sameNamePair(folders, path))
      .filter((root) => matcher.isAccepted(unmatched, root));
    const environments = onBothSides((side) => (folders[side].files.has(unmatched) ? [unmatched] : []));
    if (acceptingRoots.length > 0)
      updates.push(...(comparesAll ? acceptingRoots.map((root) => ({ root, environments })) : []));
    else if (folders.old.files.get(unmatched) === folders.new.files.get(unmatched)) unused.push(unmatched);
    else
      throw new CommandError(
        [
          `hotplate: ${unmatched} has changed, but no template declares all of its parameters.`,
          CHOOSE_ENVIRONMENTS,
        ],
        UNUSABLE,
      );
  }
  return { ...plan, updates, unused };
}

/** The roots that declare the `parameters` of the chosen environments. If none does, all are returned, so that their errors say why. */
async function rootsAccepting(
  environments: EnvironmentPair,
  roots: readonly RootPair[],
  folders: Both<FolderIndex>,
  sources: Both<DiffSource>,
): Promise<readonly RootPair[]> {
  if (roots.length === 1) return roots;
  const names = onBothSides((): string[] => []);
  for (const side of SIDES)
    for (const path of environments[side]) {
      const { text } = await readInput(locateEnvironment(path, sources[side], sources), sources[side].tree);
      const { data } = readEnvironment(path, () => text);
      names[side].push(...children(at(data, 'parameters')).map(([name]) => String(name)));
    }
  const acceptingRoots = roots.filter((root) =>
    SIDES.some(
      (side) =>
        environments[side].length > 0 &&
        root[side] !== undefined &&
        folders[side].declaresAll(root[side], names[side]),
    ),
  );
  return acceptingRoots.length > 0 ? acceptingRoots : roots;
}

/** A side for which the user has named no environment has the one that fits it. */
function withChosenEnvironments(
  root: RootPair,
  chosen: EnvironmentPair,
  matcher: EnvironmentMatcher,
): Update {
  const environments = onBothSides((side) => {
    if (root[side] === undefined) return [];
    if (chosen[side].length > 0) return chosen[side];
    const fitting = matcher.fitting({ old: undefined, new: undefined, [side]: root[side] });
    if (fitting.length <= 1) return fitting;
    throw new CommandError(
      `hotplate: ${abridged(fitting)} all fit the ${side} side. Choose with --${side}-environment.`,
      UNUSABLE,
    );
  });
  return { root, environments };
}

/** Returns the side's own file of that name, or else the path as written. A single template may use the other side's file. */
export function locateEnvironment(path: string, source: DiffSource, sources: Both<DiffSource>): string {
  const folder = SIDES.map((side) => sources[side]).find(({ kind }) => kind === 'folder');
  if (!folder || isAbsolute(path)) return path;
  const bases = source.kind === 'folder' ? [source.base] : [source.base, folder.base];
  return bases.map((base) => join(base, path)).find((file) => hasPath(source.tree, file)) ?? path;
}
