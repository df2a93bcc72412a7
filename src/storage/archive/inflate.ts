import { Inflate } from 'fflate';

/** Deflate packs about 1,000 to 1 at best, so a step overshoots a limit by 4 MB at most. */
const STEP = 4096;

export interface Inflated {
  /** The bytes that were unpacked, up to the end or the fault. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly fault?: 'limit' | 'damaged' | undefined;
}

/** Inflates data and stops at the limit. It counts the real output, since a header's size may be false. */
export function inflateWithin(packed: Uint8Array, limit: number): Inflated {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= limit; at += STEP)
      inflate.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  } catch {
    return { bytes: joined(chunks, size), fault: 'damaged' };
  }
  return { bytes: joined(chunks, size), fault: size > limit ? 'limit' : undefined };
}

function joined(chunks: readonly Uint8Array[], size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
