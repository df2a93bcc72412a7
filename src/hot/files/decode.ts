import { toBase64 } from './base64';
import { CODECS, type FileForm, formOf, MISREAD_BOM, PLAIN_FORM, toLf } from './form';

interface DecodedFile {
  readonly text: string;
  readonly form: FileForm;
}

const SAMPLE_BYTES = 8192;

/** Decodes a text file, or returns undefined if the bytes are not text. */
export function decodeFile(bytes: Uint8Array): DecodedFile | undefined {
  const { raw, encoding } = decodeBytes(bytes);
  return looksBinary(raw, encoding) ? undefined : { text: toLf(raw), form: formOf(raw, encoding) };
}

/** Decodes any file, whether text or binary. `encodeFile` gives the same bytes back. */
export function decodeAnyFile(bytes: Uint8Array): DecodedFile {
  return decodeFile(bytes) ?? { text: toBase64(bytes), form: { ...PLAIN_FORM, encoding: 'binary' } };
}

/** What is not valid Unicode is read as Windows-1252, which has a character for every byte and so loses none. */
function decodeBytes(bytes: Uint8Array): { raw: string; encoding: FileForm['encoding'] } {
  const encoding = unicodeEncodingOf(bytes);
  try {
    return { raw: CODECS[encoding].decode(bytes, { fatal: true, stripBOM: false }), encoding };
  } catch {
    const raw = CODECS['windows-1252'].decode(bytes).replace(new RegExp(`^${MISREAD_BOM}`), '\ufeff');
    return { raw, encoding: 'windows-1252' };
  }
}

/** Without a BOM, UTF-16 is recognised by its Latin letters, which all have a zero byte on the same side. */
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

/**
 * A text may have a few stray control characters, but NUL or many of them mean that the file is binary. A short file
 * that is only guessed to be UTF-16 may have none.
 */
function looksBinary(raw: string, encoding: FileForm['encoding']): boolean {
  const isGuess = encoding.startsWith('utf-16') && !raw.startsWith('\ufeff');
  const controls = raw.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0;
  return raw.includes('\0') || controls > Math.max(isGuess ? 0 : 2, raw.length / 50);
}
