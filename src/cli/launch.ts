import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Launch } from '../hot/evaluate';
import { type FileReader, isUrl } from '../hot/model';
import { readInput, STDIN } from './input';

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

/** Reads the environments, and gives what each template is to be launched with. */
export async function launcher(options: LaunchOptions): Promise<(file: string) => Launch> {
  const { environment = [], parameter = [] } = options;
  const texts = new Map<string, string | undefined>();
  for (const file of environment) texts.set(modelPath(file), (await readInput(file)).text);
  const readFile: FileReader = (path) => {
    if (!texts.has(path)) texts.set(path, isUrl(path) ? undefined : readNamedFile(path));
    return texts.get(path);
  };
  const shared = {
    environments: environment.map(modelPath),
    parameters: Object.fromEntries(withSemicolonsSplit(parameter)),
    readFile,
    today: new Date().toISOString(),
  };
  return (file) => ({ ...shared, path: file === STDIN ? '' : modelPath(file) });
}

/** The client reads a lone `-P a=1;b=2` as two values. Where it would stop at a piece with no key, we take one value. */
function withSemicolonsSplit(pairs: Pairs): Pairs {
  const pieces = pairs.length === 1 ? pairs.flat().join('=').split(';') : [];
  return pieces.length > 1 && pieces.every((piece) => piece.indexOf('=') > 0) ? pieces.map(splitPair) : pairs;
}

export function modelPath(file: string): string {
  return file.replaceAll(sep, '/');
}

/** Far above the megabyte that Heat takes in one request. */
const MAX_FILE_BYTES = 16 * 2 ** 20;

function readNamedFile(path: string): string | undefined {
  const bytes = readNamedBytes(path);
  // This is how the openstack client sends what is not text.
  return bytes?.toString(isUtf8(bytes) ? 'utf8' : 'base64');
}

/** A file that a template names. The name may be anything, so devices and pipes count as absent. */
export function readNamedBytes(path: string): Buffer | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    return readFileSync(path);
  } catch {
    return undefined;
  }
}
