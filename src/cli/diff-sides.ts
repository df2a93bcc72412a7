/** The two versions of a stack that `diff` compares. */

import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import type { Launch } from '../hot/evaluate';
import { fitsWorkspace, OVER_WORKSPACE_LIMIT } from '../hot/limits';
import { isUrl } from '../hot/model';
import { type Files, guessEnvironments, rankRoots, rivalRoots } from '../hot/project';
import { Failure, Oversized, UNUSABLE } from './failure';
import { candidatesIn, isFolder } from './find-templates';
import { printable } from './formats/text';
import { type Input, readInput, STDIN } from './input';
import { type LaunchOptions, launcher, modelPath } from './launch';
import { warn } from './output';

/** Where one version is. */
export interface Place {
  /** Its files are named from here, so that the same file has the same name in both versions. */
  readonly base: string;
  readonly file: string;
  /** The templates and environments of a folder. */
  readonly files?: Files;
}

export async function locate(
  oldPath: string,
  newPath: string,
  root: string | undefined,
): Promise<[Place, Place]> {
  if (oldPath === STDIN && newPath === STDIN)
    throw new Failure('hotplate: only one side can be standard input.', UNUSABLE);
  const isFile = newPath !== STDIN && !(await isFolder(newPath));
  const after = await placeOf(newPath, root, oldPath === STDIN ? undefined : basename(oldPath));
  const before = await placeOf(
    oldPath,
    root,
    isFile ? basename(newPath) : modelPath(relative(after.base, after.file)),
  );
  // A template on standard input has no folder of its own.
  if (oldPath === STDIN)
    return [
      { ...before, base: dirname(after.file) },
      { ...after, base: dirname(after.file) },
    ];
  return [before, newPath === STDIN ? { ...after, base: dirname(before.file) } : after];
}

async function placeOf(path: string, root: string | undefined, namesake: string | undefined): Promise<Place> {
  if (path === STDIN || !(await isFolder(path))) return { base: dirname(path), file: path };
  const files = new Map<string, string>();
  let total = 0;
  for (const file of await candidatesIn(path)) {
    const input = await readInput(file).catch(() => undefined);
    if (input) files.set(modelPath(relative(path, file)), input.text);
    total += input?.text.length ?? 0;
    if (!fitsWorkspace(files.size, total))
      throw new Oversized(path, `This folder is ${OVER_WORKSPACE_LIMIT}. Name the root template instead.`);
  }
  const named = root ?? (namesake !== undefined && files.has(namesake) ? namesake : undefined);
  return { base: path, file: join(path, named ?? bestRoot(path, files)), files };
}

function bestRoot(folder: string, files: Files): string {
  const ranked = rankRoots(files);
  const [best] = ranked;
  if (!best) throw new Failure(`${folder}: There is no template in this folder.`, UNUSABLE);
  if (rivalRoots(ranked).length > 0)
    warn(
      printable(`${folder}: Several templates could be the root. Taking ${best.path}; --root names another.`),
    );
  return best.path;
}

export interface Version {
  readonly input: Input;
  readonly launch: Launch;
}

export async function readVersion({ base, file, files }: Place, options: LaunchOptions): Promise<Version> {
  const input = await readInput(file);
  const fromBase = (path: string): string => modelPath(relative(base, path));
  const named = options.environment ?? [];
  const guessed = files && named.length === 0 ? guessEnvironments(files, fromBase(file)) : [];
  for (const path of guessed) warn(printable(`${join(base, path)}: Taking this as the environment.`));
  const isOwn = (path: string): boolean =>
    files !== undefined && !isAbsolute(path) && existsSync(join(base, path));
  const environment = [...guessed, ...named].map((path) => (isOwn(path) ? join(base, path) : path));

  const launch = (await launcher({ ...options, environment }))(file);
  const given = new Map(environment.map((path) => [fromBase(path), modelPath(path)]));
  const located = (path: string): string =>
    given.get(path) ?? (isUrl(path) || isAbsolute(path) ? path : modelPath(join(base, path)));
  return {
    input,
    launch: {
      ...launch,
      path: file === STDIN ? '' : fromBase(file),
      environments: environment.map(fromBase),
      readFile: (path) => launch.readFile?.(located(path)),
    },
  };
}
