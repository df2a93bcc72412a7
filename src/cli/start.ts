/**
 * The executable. Compiling the command's scripts takes about as long as checking a template, so the build keeps
 * what Node made of them in a trial run, and this loads them with it. Any other Node compiles them as usual.
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

interface Loaded {
  readonly script: Script;
  readonly exports: object;
}

type ModuleBody = (exports: object, load: (name: string) => unknown, file: string) => void;

const CHECKSUM_BYTES = 4;

const loaded = new Map<string, Loaded>();

function compiledFile(file: string): string {
  return `${file}.${process.version}-${process.arch}.compiled`;
}

/** Node would run code that was compiled from another text of the same length, and crash on any that is damaged. */
function checksum(source: Buffer, code: Buffer): Buffer {
  const sum = Buffer.alloc(CHECKSUM_BYTES);
  sum.writeUInt32LE(crc32(code, crc32(source)));
  return sum;
}

function compiledCode(file: string, source: Buffer): Buffer | undefined {
  if (!existsSync(compiledFile(file))) return undefined;
  const kept = readFileSync(compiledFile(file));
  const code = kept.subarray(0, -CHECKSUM_BYTES);
  return checksum(source, code).equals(kept.subarray(-CHECKSUM_BYTES)) ? code : undefined;
}

/** As `require`, which on Node 20 cannot be given compiled code. */
function load(file: string): object {
  const known = loaded.get(file);
  if (known) return known.exports;
  const source = readFileSync(file);
  const script = new Script(`(function (exports, require, __filename) {${source}\n})`, {
    filename: file,
    cachedData: compiledCode(file, source),
  });
  const exports = {};
  loaded.set(file, { script, exports });
  const body: ModuleBody = script.runInThisContext();
  body(exports, (name) => (name.startsWith('.') ? load(join(dirname(file), name)) : require(name)), file);
  return exports;
}

function keepCompiled(): void {
  for (const [file, { script }] of loaded) {
    const code = script.createCachedData();
    writeFileSync(compiledFile(file), Buffer.concat([code, checksum(readFileSync(file), code)]));
  }
}

if (process.env.HOTPLATE_KEEP_COMPILED) process.on('exit', keepCompiled);
load(join(__dirname, 'main.js'));
