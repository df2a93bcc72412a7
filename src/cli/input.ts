import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeFile, type FileForm } from '../hot/files';
import { causeOf, Failure, UNUSABLE } from './failure';

export const STDIN = '-';

export interface Input {
  /** What messages call it. */
  readonly name: string;
  /** With LF line ends and no BOM. */
  readonly text: string;
  readonly form: FileForm;
}

/** Reads a file, or standard input for `-`. */
export async function readInput(file: string): Promise<Input> {
  const name = file === STDIN ? '<stdin>' : file;
  const bytes = await (file === STDIN ? buffer(process.stdin) : readFile(file)).catch((error: unknown) => {
    throw new Failure(`${name}: cannot be read: ${causeOf(error)}`, UNUSABLE);
  });
  const decoded = decodeFile(bytes);
  if (!decoded) throw new Failure(`${name}: This is a binary file, not a template.`, UNUSABLE);
  return { name, ...decoded };
}

/** The start of a message about a place in an input, as editors and terminals link it. */
export function placeIn({ name }: Input, line?: number): string {
  return line === undefined ? name : `${name}:${line}`;
}
