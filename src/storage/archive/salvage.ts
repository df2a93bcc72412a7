import { strToU8, zipSync } from 'fflate';
import { field, isObject } from '../../hot/unchecked';
import { pathClaims, tidyPath, whyUnsafe } from './paths';

/** Zips stored rows that cannot be opened. The zip has the rows as JSON, and whatever looks like a file in them. */
export function writeSalvage(rows: unknown): Uint8Array<ArrayBuffer> {
  const entries = new Map<string, Uint8Array>();
  const claim = pathClaims();
  const seen = new Set<object>();
  const json = JSON.stringify(
    rows,
    (_, value: unknown) => {
      if (typeof value === 'bigint') return String(value);
      if (!isObject(value)) return value;
      const [path, text] = [field(value, 'path'), field(value, 'text')];
      if (typeof text === 'string' && !seen.has(value)) {
        const isUsable = typeof path === 'string' && !whyUnsafe(path) && claim(tidyPath(path));
        entries.set(isUsable ? `files/${tidyPath(path)}` : `unnamed/${entries.size + 1}.txt`, strToU8(text));
      }
      seen.add(value);
      return value instanceof Map || value instanceof Set ? [...value] : value;
    },
    2,
  );
  return zipSync({ ...Object.fromEntries(entries), 'record.json': strToU8(json ?? 'null') }, { level: 0 });
}
