/**
 * An entry in a zip's table of contents. fflate reads that table too, but it does not expose the checksum or the
 * encryption flag, and it silently truncates a file whose header understates its size.
 */

export interface ZipEntry {
  readonly name: string;
  readonly isLink: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  /** The unpacked size that the zip claims, which may be false. */
  readonly size: number;
  readonly packed: Uint8Array;
}

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
const END_LENGTH = 22;
const MAX_COMMENT_LENGTH = 0xffff;
/** This value in a 32-bit field means that the real number is in the entry's ZIP64 field. */
const ELSEWHERE = 0xffffffff;
const UNIX_LINK = 0xa;

/** Undefined if the bytes are not a whole zip. */
export function readDirectory(bytes: Uint8Array): ZipEntry[] | undefined {
  try {
    return entriesOf(bytes);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function entriesOf(bytes: Uint8Array): ZipEntry[] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const table = findTable(view);
  if (!table) return undefined;
  const entries: ZipEntry[] = [];
  for (let at = table.start; entries.length < table.count; ) {
    if (u32(view, at) !== SIGNATURES.entry) return undefined;
    const extraStart = at + 46 + u16(view, at + 28);
    const extraEnd = extraStart + u16(view, at + 30);
    const wide = wideNumbers(view, extraStart, extraEnd);
    const number = (offset: number): number =>
      (u32(view, at + offset) === ELSEWHERE ? wide.shift() : undefined) ?? u32(view, at + offset);
    const [size, packedSize, header] = [number(24), number(20), number(42)];
    const start = header + 30 + u16(view, header + 26) + u16(view, header + 28);
    entries.push({
      name: decodeName(bytes.subarray(at + 46, extraStart)),
      isLink: u32(view, at + 38) >>> 28 === UNIX_LINK,
      isEncrypted: (u16(view, at + 8) & 1) === 1,
      method: u16(view, at + 10),
      crc: u32(view, at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    });
    at = extraEnd + u16(view, at + 32);
  }
  return entries;
}

function findTable(view: DataView): { start: number; count: number } | undefined {
  const last = view.byteLength - END_LENGTH;
  for (let end = last; end >= Math.max(0, last - MAX_COMMENT_LENGTH); end--) {
    if (u32(view, end) !== SIGNATURES.end) continue;
    const end64 = end >= 20 && u32(view, end - 20) === SIGNATURES.locator64 ? u64(view, end - 12) : undefined;
    return end64 !== undefined && u32(view, end64) === SIGNATURES.end64
      ? { start: u64(view, end64 + 48), count: u64(view, end64 + 32) }
      : { start: u32(view, end + 16), count: u16(view, end + 10) };
  }
  return undefined;
}

/** Tools that stream write ZIP64 fields even for small files. */
function wideNumbers(view: DataView, start: number, end: number): number[] {
  for (let at = start; at + 4 <= end; at += 4 + u16(view, at + 2))
    if (u16(view, at) === 1)
      return Array.from({ length: Math.min(3, u16(view, at + 2) >> 3) }, (_, n) => u64(view, at + 4 + 8 * n));
  return [];
}

/** Many tools write UTF-8 without setting the flag that says so. */
function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

const u16 = (view: DataView, at: number): number => view.getUint16(at, true);
const u32 = (view: DataView, at: number): number => view.getUint32(at, true);
const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));
