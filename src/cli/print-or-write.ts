import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { encodeFile, outgrowsEncoding } from '../hot/files';
import { CommandError, causeOf, UNUSABLE } from './failure';
import { type Input, STDIN } from './input';
import { print, replaceFile, warn } from './output';

export interface WriteOption {
  readonly write?: boolean;
}

export function expectWritable(file: string, { write }: WriteOption): void {
  if (write && file === STDIN)
    throw new CommandError('hotplate: --write needs a file, not standard input.', UNUSABLE);
}

export async function expectReplaceable(file: string): Promise<void> {
  await Promise.all([file, dirname(file)].map((path) => access(path, constants.W_OK))).catch(
    (error: unknown) => {
      throw new CommandError(`${file}: cannot be written: ${causeOf(error)}`, UNUSABLE);
    },
  );
}

/** Prints a changed template, or writes it over its file, in the encoding and line ends that it came with. */
export async function printOrWrite(
  file: string,
  input: Input,
  text: string,
  { write }: WriteOption,
): Promise<void> {
  const bytes = encodeFile(text, input.form);
  if (!write) print(bytes);
  else if (text !== input.text) await replaceFile(file, bytes);
  if (outgrowsEncoding(text, input.form))
    warn(`${input.name}: Windows-1252 cannot hold the new text, so the result is in UTF-8.`);
}
