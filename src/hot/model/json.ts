import { at, type Data, parse } from '../syntax';

/** The data in a JSON text, with `1.0` kept apart from `1`; undefined if it is not JSON. */
export function parseJson(text: string): Data | undefined {
  const parsed = parse(`[${text}]`);
  if (!parsed.ok || !parsed.document.isJson) return undefined;
  const { data } = parsed.document.root;
  return at(data, 1) === undefined ? at(data, 0) : undefined;
}

/** What to say of a text that `parseJson` gives up on for its size or depth. */
export function jsonLimit(text: string): string | undefined {
  const parsed = parse(`[${text}]`);
  return !parsed.ok && parsed.fault.isLimit ? parsed.fault.message : undefined;
}
