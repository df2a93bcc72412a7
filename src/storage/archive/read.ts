import { ZipPassThrough } from 'fflate';
import { inMegabytes, LIMITS } from '../../hot/limits';
import { readDirectory, type ZipEntry } from './directory';
import { type Inflated, inflateWithin } from './inflate';
import { pathClaims, tidyPath, whyUnsafe } from './paths';

const ZIP_LIMITS: Readonly<Record<'files' | 'fileBytes' | 'totalBytes', number>> = {
  files: LIMITS.files,
  fileBytes: LIMITS.fileBytes,
  totalBytes: LIMITS.workspaceBytes,
};

export interface ArchivedFile {
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** `reason` and each of `faults` are whole sentences. The faults tell of files that were left out. */
export type Unzipped =
  | { readonly ok: true; readonly files: readonly ArchivedFile[]; readonly faults: readonly string[] }
  | { readonly ok: false; readonly reason: string };

const METHODS = { stored: 0, deflated: 8 };
/** What a file manager or git has put beside the user's files. */
const CLUTTER = /(^|\/)(__MACOSX|\.git|\.DS_Store)(\/|$)/;
const NAMES_SHOWN = 3;
const MAX_NAME_LENGTH = 80;

/** `name` is what messages call the zip. */
export function readZip(bytes: Uint8Array, name = 'The zip', limits = ZIP_LIMITS): Unzipped {
  const refused = (why: string): Unzipped => ({ ok: false, reason: `${name} ${why}.` });
  const entries = readDirectory(bytes)?.filter(({ name }) => !name.endsWith('/') && !CLUTTER.test(name));
  if (!entries) return refused('cannot be unzipped: it is damaged, cut short, or not a zip');
  if (entries.length > limits.files)
    return refused(`holds ${entries.length} files, over the limit of ${limits.files}`);

  const files: ArchivedFile[] = [];
  const leftOut = new Map<string, string[]>();
  const tooLarge = `it is over the limit of ${inMegabytes(limits.fileBytes)} for one file`;
  const claim = pathClaims();
  let spent = 0;

  /** Adds the entry to `files`, or returns why it is left out. */
  const take = (entry: ZipEntry): string | undefined => {
    const objection = whyUnsafe(entry.name) ?? whyUnreadable(entry);
    if (objection) return objection;
    if (entry.size > limits.fileBytes) return tooLarge;
    const { bytes, fault } = unpack(entry, limits.fileBytes);
    // Files that are left out count towards the total too, or many entries could each unpack one zip bomb.
    spent += Math.max(bytes.length, entry.packed.length);
    if (fault === 'limit') return tooLarge;
    if (fault || bytes.length !== entry.size || crcOf(bytes) !== entry.crc) return 'its data is damaged';
    const path = tidyPath(entry.name);
    if (!claim(path)) return 'an earlier entry has the same path';
    files.push({ path, bytes });
    return undefined;
  };

  for (const entry of entries) {
    const why = take(entry);
    if (why) leftOut.set(why, [...(leftOut.get(why) ?? []), entry.name]);
    if (spent > limits.totalBytes)
      return refused(`unzips to more than the limit of ${inMegabytes(limits.totalBytes)}`);
  }
  const faults = [...leftOut].map(([why, names]) => `Left out ${listed(names)}: ${why}.`);
  if (files.length > 0) return { ok: true, files, faults };
  return {
    ok: false,
    reason: [`${name} holds no files${faults.length > 0 ? ' that can be opened' : ''}.`, ...faults].join(' '),
  };
}

function whyUnreadable({ isLink, isEncrypted, method }: ZipEntry): string | undefined {
  if (isLink) return 'symbolic links are not followed';
  if (isEncrypted) return 'it needs a password';
  return Object.values(METHODS).includes(method) ? undefined : 'it is packed by a method other than deflate';
}

function unpack({ method, packed }: ZipEntry, limit: number): Inflated {
  if (method === METHODS.deflated) return inflateWithin(packed, limit);
  return { bytes: new Uint8Array(packed), fault: packed.length > limit ? 'limit' : undefined };
}

/** fflate offers its CRC-32 only as a by-product of zipping. */
function crcOf(bytes: Uint8Array): number {
  const stream = new ZipPassThrough('');
  stream.ondata = () => {};
  stream.push(bytes, true);
  return stream.crc >>> 0;
}

function listed(names: readonly string[]): string {
  const shown = names
    .slice(0, NAMES_SHOWN)
    .map((name) => `“${name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}…` : name}”`);
  return shown.join(', ') + (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '');
}
