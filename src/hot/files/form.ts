import { diffArrays } from 'diff';
import { utf8, utf16be, utf16le, windows1252 } from 'iconv-lite/codecs';
import { fromBase64 } from './base64';

/** The encoding, BOM and line ends of a file on disk. Inside Hotplate every text has LF line ends and no BOM. */
export interface FileForm {
  /** The text of a `binary` file is its bytes in base64, which is how the `openstack` client sends them. */
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | 'binary';
  readonly bom: boolean;
  /** The file's most common line end, which new lines get. */
  readonly eol: '\n' | '\r\n' | '\r';
  /** The original text, kept only if it mixes line ends, so that each line can keep its own. */
  readonly mixed?: string | undefined;
}

export const PLAIN_FORM: FileForm = { encoding: 'utf-8', bom: false, eol: '\n' };

export const CODECS = {
  'utf-8': utf8,
  'utf-16le': utf16le,
  'utf-16be': utf16be,
  'windows-1252': windows1252,
};

const LINE_END = /\r\n|\r|\n/g;
/** UTF-8's BOM decoded as Windows-1252, which happens when a stray byte makes a file invalid UTF-8. */
export const MISREAD_BOM = '\xef\xbb\xbf';

export function toLf(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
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

/** Restores the BOM and line ends that `toLf` removed. */
export function withOriginalLineEnds(text: string, form: FileForm): string {
  return (form.bom ? '\ufeff' : '') + restoreLineEnds(text, form);
}

export function encodeFile(text: string, form: FileForm): Uint8Array<ArrayBuffer> {
  if (form.encoding === 'binary') return fromBase64(text);
  const raw = withOriginalLineEnds(text, form);
  const codec = outgrowsEncoding(text, form) ? utf8 : CODECS[form.encoding];
  return new Uint8Array(codec.encode(codec === windows1252 ? raw.replace(/^\ufeff/, MISREAD_BOM) : raw));
}

/** Whether a text has gained a character that its encoding lacks, and so is saved as UTF-8. */
export function outgrowsEncoding(text: string, { encoding }: FileForm): boolean {
  return encoding === 'windows-1252' && windows1252.decode(windows1252.encode(text)) !== text;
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
