import { decodeFile, type FileForm } from '../hot/files';
import { LIMITS, OVER_FILE_LIMIT } from '../hot/limits';
import { asReadByClient, read, readTemplate, type Template } from '../hot/model';
import { lineNumberOf } from '../hot/syntax';
import { CommandError, causeOf, InputTooLarge, REFUSED, UNUSABLE } from './failure';
import { DISK, type FileTree } from './file-tree';

export const STDIN = '-';
/** This many bytes from the start of an oversized file are enough to tell a template from other data. */
const OPENING_BYTES = 2 ** 16;

export interface Input {
  /** The name of the input in messages. */
  readonly name: string;
  /** With LF line ends and no BOM. */
  readonly text: string;
  readonly form: FileForm;
}

/** Reads a file, or standard input for `-`. */
export async function readInput(file: string, tree = DISK): Promise<Input> {
  const name = file === STDIN ? '<stdin>' : tree.nameOf(file);
  const bytes = await readBounded(file, tree).catch((error: unknown) => {
    throw new CommandError(`${name}: cannot be read: ${causeOf(error)}`, UNUSABLE);
  });
  if (bytes.length > LIMITS.fileBytes)
    throw new InputTooLarge(name, `This is ${OVER_FILE_LIMIT}.`, bytes.toString('latin1', 0, OPENING_BYTES));
  const decoded = decodeFile(bytes);
  if (!decoded) throw new CommandError(`${name}: This is a binary file, not a template.`, UNUSABLE);
  return { name, ...decoded };
}

/** Stops once past the limit, since a device or a pipe may never end. */
async function readBounded(file: string, tree: FileTree): Promise<Buffer> {
  const stream: AsyncIterable<Buffer> | Iterable<Buffer> =
    file === STDIN ? process.stdin : tree.chunksOf(file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.fileBytes) break;
  }
  return Buffer.concat(chunks);
}

/** Formats `name:line` for the start of a message, which editors and terminals turn into a link. */
export function placeIn({ name }: Input, line?: number): string {
  return line === undefined ? name : `${name}:${line}`;
}

/** An empty file is a stack without resources. Any other text that is no template ends the command. */
export function templateIn(input: Input): Template {
  const reading = asReadByClient(read(input.text));
  if (reading.status === 'template') return reading.template;
  if (reading.status === 'empty') return readTemplate({});
  const place = placeIn(input, lineNumberOf(input.text, reading.range.start));
  throw new CommandError(`${place}: ${reading.message}`, REFUSED);
}
