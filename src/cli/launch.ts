import { sep } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { sentContent } from '../hot/files';
import type { Launch } from '../hot/stack';
import { DISK } from './file-tree';
import { readInput, STDIN } from './input';
import { diskFileReader } from './named-files';
import { outsideProject } from './project-boundary';

type Pairs = readonly (readonly [string, string])[];

export interface LaunchOptions {
  readonly environment?: readonly string[];
  readonly parameter?: Pairs;
}

/** Adds `-e` and `-P`, which mean what they do for `openstack stack create`. */
export function withLaunchOptions(command: Command): Command {
  return command
    .option('-e, --environment <file>', 'an environment file; may repeat', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option(
      '-P, --parameter <key=value>',
      'the value of a parameter; may repeat',
      (pair, pairs: [string, string][] = []) => [...pairs, splitPair(pair)],
    );
}

export function splitPair(pair: string): [string, string] {
  const equals = pair.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as KEY=VALUE.');
  return [pair.slice(0, equals), pair.slice(equals + 1)];
}

/**
 * Reads the environments, and returns a function that gives the `Launch` for a template. `named` are the files and
 * folders on the command line, which determine the project's boundary. Without them, each template's own path does.
 */
export async function launcher(
  options: LaunchOptions,
  named?: readonly string[],
  tree = DISK,
): Promise<(file: string) => Launch> {
  const { environment = [], parameter = [] } = options;
  const texts = new Map<string, string>();
  for (const file of environment) texts.set(modelPath(file), (await readInput(file, tree)).text);
  const shared = {
    environments: environment.map(modelPath),
    clientParameters: Object.fromEntries(withSemicolonsSplit(parameter)),
    today: new Date().toISOString(),
  };
  const isOutside = named && outsideProject(named, environment);
  return (file) => {
    const readNamed = diskFileReader(sentContent, tree);
    const isOutsideOnDisk = isOutside ?? outsideProject([file], environment);
    return {
      ...shared,
      path: file === STDIN ? '' : modelPath(file),
      readFile: (path) => texts.get(path) ?? readNamed(path),
      isOutside: (path) => tree.isOutside(path, isOutsideOnDisk),
    };
  };
}

/**
 * The client reads a single `-P a=1;b=2` as two values. If a piece has no key the client fails, but here the whole
 * text is taken as one value.
 */
function withSemicolonsSplit(pairs: Pairs): Pairs {
  const pieces = pairs.length === 1 ? pairs.flat().join('=').split(';') : [];
  return pieces.length > 1 && pieces.every((piece) => piece.indexOf('=') > 0) ? pieces.map(splitPair) : pairs;
}

export function modelPath(file: string): string {
  return file.replaceAll(sep, '/');
}
