import { type Command, InvalidArgumentError } from 'commander';
import { decodeFile, encodeFile, outgrowsEncoding } from '../../hot/files';
import {
  type BuildFailure,
  type BuildMessage,
  build,
  parseScale,
  readValues,
  type Scale,
} from '../../hot/preprocess';
import { CommandError, REFUSED, UNUSABLE } from '../failure';
import { readInput, STDIN } from '../input';
import { modelPath, splitPair } from '../launch';
import { diskFileReader } from '../named-files';
import { print, warn } from '../output';
import { expectInProject, outsideProject } from '../project-boundary';

interface Options {
  readonly params?: readonly string[];
  readonly parameter?: readonly (readonly [string, string])[];
  readonly scale?: readonly Scale[];
  readonly showHidden?: boolean;
}

export function registerBuild(program: Command): void {
  program
    .command('build')
    .description('print the plain template that a source for heatit or tripleo-heat-merge stands for')
    .argument('<file>', 'a source, or - for standard input')
    .option('--params <file>', 'a flat YAML map of values for @param; may repeat', collect(String))
    .option('-P, --parameter <name=value>', 'the value of one @param; may repeat', collect(splitPair))
    .option('--scale <name=n[,skip...]>', 'repeat what starts with NAME0; may repeat', collect(scaleFrom))
    .option('--show-hidden', 'also include files that are outside the project')
    .action(buildFile);
}

function collect<Value>(convert: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, convert(text)];
}

function scaleFrom(text: string): Scale {
  const parsed = parseScale(text);
  if (!parsed.ok) throw new InvalidArgumentError(parsed.reason);
  return parsed.scale;
}

async function buildFile(
  file: string,
  { params = [], parameter = [], scale, showHidden }: Options,
): Promise<void> {
  if ([file, ...params].filter((name) => name === STDIN).length > 1)
    throw new CommandError('hotplate: Standard input can be read only once.', UNUSABLE);
  const input = await readInput(file);
  const isOutside = showHidden ? undefined : outsideProject([file]);
  expectInProject({ path: file === STDIN ? '' : file, isOutside });
  const pairs: (readonly [string, string])[] = [];
  for (const valuesFile of params) {
    const { name, text } = await readInput(valuesFile);
    const read = readValues(text, name);
    if (!read.ok) throw refusal(read);
    for (const pair of Object.entries(read.values)) pairs.push(pair);
  }

  const built = build(input.text, {
    path: modelPath(input.name),
    readFile: diskFileReader((bytes) => decodeFile(bytes)?.text),
    isOutside,
    values: Object.fromEntries([...pairs, ...parameter]),
    scales: scale,
  });
  if (!built.ok) throw refusal(built);
  print(encodeFile(built.text, input.form));
  for (const warning of built.warnings) warn(placed({ ...warning, message: `warning: ${warning.message}` }));
  if (outgrowsEncoding(built.text, input.form))
    warn(`${input.name}: Windows-1252 cannot hold the new text, so the result is in UTF-8.`);
}

function refusal({ reason, file, line }: BuildFailure): CommandError {
  return new CommandError(placed({ message: reason, file, line }), REFUSED);
}

function placed({ file, line, message }: BuildMessage): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}
