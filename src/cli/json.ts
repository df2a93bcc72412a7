import { pythonText } from '../hot/evaluate';
import { WholeFloat } from '../hot/syntax';

/** Indented JSON that keeps `1.0` and very large integers as they are, which `JSON.stringify` cannot. */
export function toJson(value: unknown, margin = '\n'): string {
  if (typeof value === 'bigint' || value instanceof WholeFloat) return pythonText(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return `"${value}"`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${margin}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${toJson(item, inner)}`);
  const body = lines.length > 0 ? lines.join(',') + margin : '';
  return isList ? `[${body}]` : `{${body}}`;
}
