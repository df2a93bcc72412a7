import { isList, isMap, WholeFloat } from '../hot/syntax';

/** Compact JSON with sorted keys, as heat-oracle hashes it. */
export function canonicalJson(data) {
  if (isList(data)) return `[${data.map(canonicalJson)}]`;
  if (isMap(data)) {
    const keys = Object.keys(data).sort();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(data[key])}`)}}`;
  }
  if (data instanceof WholeFloat) return String(BigInt(data.value));
  return typeof data === 'bigint' ? String(data) : JSON.stringify(data);
}
