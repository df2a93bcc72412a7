import { LIMITS } from '../limits';
import { at, type Data, parse } from '../syntax';

/** The data in a JSON text, with `1.0` kept apart from `1`; undefined if it is not JSON. */
export function parseJson(text: string): Data | undefined {
  const simple = parseSimple(text);
  if (simple !== undefined) return simple;
  const parsed = parse(`[${text}]`);
  if (!parsed.ok || !parsed.document.isJson) return undefined;
  const { data } = parsed.document.root;
  return at(data, 1) === undefined ? at(data, 0) : undefined;
}

/** `JSON.parse` is many times faster, and gives the same result for a small text whose numbers are small integers. */
function parseSimple(text: string): Data | undefined {
  if (text.length > LIMITS.entries / 2) return undefined;
  let data: Data;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  const outsideStrings = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, '');
  if (/\d[.eE]|\d{16}|-0/.test(outsideStrings)) return undefined;
  let depth = 0;
  for (const mark of outsideStrings) {
    if (mark === '[' || mark === '{') depth++;
    else if (mark === ']' || mark === '}') depth--;
    if (depth > LIMITS.depth / 2) return undefined;
  }
  return data;
}

/** Returns the error message if `parseJson` rejects the text for its size or depth. */
export function jsonLimit(text: string): string | undefined {
  const parsed = parse(`[${text}]`);
  return !parsed.ok && parsed.fault.isLimit ? parsed.fault.message : undefined;
}
