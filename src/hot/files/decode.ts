import { analyse } from 'chardet';
import { toBase64 } from './base64';
import { CODECS, type FileForm, formOf, MISREAD_BOM, PLAIN_FORM, toLf } from './form';

interface DecodedFile {
  readonly text: string;
  readonly form: FileForm;
}

/** chardet tells UTF-16 by the start of a file, and takes long over the rest. */
const SAMPLE_BYTES = 32;
/** Out of 100. Below this, one stray pair of bytes would make a binary file UTF-16. */
const MIN_CONFIDENCE = 30;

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
  const likely = analyse(bytes.subarray(0, SAMPLE_BYTES)).filter(
    ({ confidence }) => confidence >= MIN_CONFIDENCE,
  );
  const encoding =
    likely.map(({ name }) => name.toLowerCase()).find((name) => name === 'utf-16le' || name === 'utf-16be') ??
    'utf-8';
  try {
    return { raw: CODECS[encoding].decode(bytes, { fatal: true, stripBOM: false }), encoding };
  } catch {
    const raw = CODECS['windows-1252'].decode(bytes).replace(new RegExp(`^${MISREAD_BOM}`), '\ufeff');
    return { raw, encoding: 'windows-1252' };
  }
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
