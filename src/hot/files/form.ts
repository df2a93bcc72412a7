import { diffArrays } from 'diff';
import { fromBase64, toBase64 } from './base64';

/** How a file's text is held on disk. Inside Hotplate every text has LF line ends and no BOM. */
export interface FileForm {
  /** The text of a `binary` file is its bytes in base64, which is how the `openstack` client sends them. */
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | 'binary';
  readonly bom: boolean;
  /** The line end that it mostly uses, and that new lines get. */
  readonly eol: '\n' | '\r\n' | '\r';
  /** The text as it came, if it mixes line ends, so that each line can keep its own. */
  readonly mixed?: string | undefined;
}

export const PLAIN_FORM: FileForm = { encoding: 'utf-8', bom: false, eol: '\n' };

const LINE_END = /\r\n|\r|\n/g;
const SAMPLE_BYTES = 8192;
/** UTF-8's BOM as Windows-1252 shows it, in a file that one stray byte has made invalid. */
const MISREAD_BOM = '\xef\xbb\xbf';

export function toLf(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** Undefined if the bytes are not text. */
export function decodeFile(bytes: Uint8Array): { text: string; form: FileForm } | undefined {
  const { raw, encoding } = decodeBytes(bytes);
  return looksBinary(raw, encoding) ? undefined : { text: toLf(raw), form: formOf(raw, encoding) };
}

/** The form of a text that still has its own BOM and line ends. */
export function formOf(raw: string, encoding: FileForm['encoding'] = 'utf-8'): FileForm {
  const bom = raw.startsWith('\ufeff');
  // Most files have no CR, and a project may have thousands.
  const ends = (raw.includes('\r') && raw.match(LINE_END)) || [];
  const count = (eol: string): number => ends.filter((end) => end === eol).length;
  const [eol = '\n'] = (['\n', '\r\n', '\r'] as const).toSorted((a, b) => count(b) - count(a));
  const mixed = count(eol) < ends.length ? raw.slice(bom ? 1 : 0) : undefined;
  return { encoding, bom, eol, mixed };
}

/** Gives a text its BOM and line ends back. */
export function inForm(text: string, form: FileForm): string {
  return (form.bom ? '\ufeff' : '') + restoreLineEnds(text, form);
}

/** Any file of a project, text or not. `encodeFile` gives the same bytes back. */
export function decodeAnyFile(bytes: Uint8Array): { text: string; form: FileForm } {
  return decodeFile(bytes) ?? { text: toBase64(bytes), form: { ...PLAIN_FORM, encoding: 'binary' } };
}

export function encodeFile(text: string, form: FileForm): Uint8Array<ArrayBuffer> {
  if (form.encoding === 'binary') return fromBase64(text);
  const raw = inForm(text, form);
  if (form.encoding === 'utf-16le' || form.encoding === 'utf-16be')
    return encodeUtf16(raw, form.encoding === 'utf-16le');
  return (
    (form.encoding === 'windows-1252' ? encodeWindows1252(raw) : undefined) ?? new TextEncoder().encode(raw)
  );
}

/** Whether a text has gained a character that its encoding lacks, and so is saved as UTF-8. */
export function outgrowsEncoding(text: string, { encoding }: FileForm): boolean {
  return encoding === 'windows-1252' && encodeWindows1252(text) === undefined;
}

function decodeBytes(bytes: Uint8Array): { raw: string; encoding: FileForm['encoding'] } {
  const encoding = unicodeEncodingOf(bytes);
  try {
    return { raw: new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes), encoding };
  } catch {
    return {
      raw: decodeWindows1252(bytes).replace(new RegExp(`^${MISREAD_BOM}`), '\ufeff'),
      encoding: 'windows-1252',
    };
  }
}

/** Without a BOM, UTF-16 shows in its Latin letters: each has a zero byte, and always on the same side. */
function unicodeEncodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const mark = bytes.subarray(0, 2).join();
  if (mark === '255,254') return 'utf-16le';
  if (mark === '254,255') return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [first, second] = [zeros(0), zeros(1)];
  if (Math.abs(second - first) <= sample.length / 8) return 'utf-8';
  return second > first ? 'utf-16le' : 'utf-16be';
}

/** Unless it is streaming, Node 20 decodes Latin-1 instead, and makes control characters of curly quotes. */
function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/**
 * A stray control character is a fault in a text; NUL, or many of them, mean it is no text at all. UTF-16 without
 * a BOM is only a guess, which gets no such allowance in a short file.
 */
function looksBinary(raw: string, encoding: FileForm['encoding']): boolean {
  const isGuess = encoding.startsWith('utf-16') && !raw.startsWith('\ufeff');
  const controls = raw.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return raw.includes('\0') || controls > Math.max(isGuess ? 0 : 2, raw.length / 50);
}

function restoreLineEnds(text: string, { eol, mixed }: FileForm): string {
  if (mixed === undefined) return text.replaceAll('\n', eol);
  const oldEnds = mixed.match(LINE_END) ?? [];
  const lines = text.split('\n');
  const ends: string[] = [];
  let oldLine = 0;
  let replaced: string[] = [];
  for (const { added, removed, count } of diffArrays(mixed.split(LINE_END), lines)) {
    const own = added ? replaced : oldEnds.slice(oldLine, oldLine + count);
    if (!added) oldLine += count;
    // A line that was changed keeps the end of the one that it replaces.
    replaced = removed ? own : [];
    if (!removed) for (let line = 0; line < count; line++) ends.push(own[line] ?? eol);
  }
  // A lone CR and the LF of an empty line below it would read as one line end.
  for (const [index, line] of lines.entries())
    if (line === '' && ends[index] === '\n' && ends[index - 1] === '\r') ends[index] = '\r';
  return lines.map((line, index) => (index < lines.length - 1 ? line + ends[index] : line)).join('');
}

function encodeUtf16(text: string, littleEndian: boolean): Uint8Array<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let index = 0; index < text.length; index++)
    view.setUint16(index * 2, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
}

/** Undefined if the text has gained a character that the code page lacks. */
function encodeWindows1252(text: string): Uint8Array<ArrayBuffer> | undefined {
  const codePage = decodeWindows1252(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = Array.from(text.replace(/^\ufeff/, MISREAD_BOM), (character) => codePage.indexOf(character));
  return bytes.includes(-1) ? undefined : Uint8Array.from(bytes);
}
