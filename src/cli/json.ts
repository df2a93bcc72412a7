import { pythonText } from '../hot/evaluate';
import { WholeFloat } from '../hot/syntax';
import { printableJson } from './printable';

/** Indented JSON that keeps `1.0` and very large integers as they are, which `JSON.stringify` cannot. */
export function toJson(value: unknown, margin = '\n'): string {
  if (typeof value === 'bigint' || value instanceof WholeFloat) return pythonText(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return `"${value}"`;
  if (typeof value !== 'object' || value === null) return printableJson(JSON.stringify(value) ?? 'null');
  const inner = `${margin}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${inner}${isList ? '' : `${toJson(key)}: `}${toJson(item, inner)}`);
  const body = lines.length > 0 ? lines.join(',') + margin : '';
  return isList ? `[${body}]` : `{${body}}`;
}
