/**
 * The executable. Compiling the command's scripts takes about as long as checking a template, so the build keeps
 * what Node made of them in a trial run, and this loads them with it. Any other Node compiles them as usual.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

interface Loaded {
  readonly script: Script;
  readonly exports: object;
}

type ModuleBody = (exports: object, load: (name: string) => unknown, file: string) => void;

const loaded = new Map<string, Loaded>();

function compiledFile(file: string): string {
  return `${file}.${process.version}-${process.arch}.compiled`;
}

/** As `require`, which on Node 20 cannot be given compiled code. */
function load(file: string): object {
  const known = loaded.get(file);
  if (known) return known.exports;
  const cachedData = existsSync(compiledFile(file)) ? readFileSync(compiledFile(file)) : undefined;
  const source = `(function (exports, require, __filename) {${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  const exports = {};
  loaded.set(file, { script, exports });
  const body: ModuleBody = script.runInThisContext();
  body(exports, (name) => (name.startsWith('.') ? load(join(dirname(file), name)) : require(name)), file);
  return exports;
}

function keepCompiled(): void {
  for (const [file, { script }] of loaded) writeFileSync(compiledFile(file), script.createCachedData());
}

if (process.env.HOTPLATE_KEEP_COMPILED) process.on('exit', keepCompiled);
load(join(__dirname, 'main.js'));
