import { isScalar, lineNumberOf, parse } from '../syntax';
import { type BuildFailure, buildFailure } from './messages';

/** Reads the `@param` values from a flat YAML map. They are text, so `0644` and `1.10` stay as written. */
export function readValues(
  text: string,
  file: string,
): { readonly ok: true; readonly values: Record<string, string> } | BuildFailure {
  const stopAt = (offset: number, message: string): BuildFailure =>
    buildFailure({ message, file, line: lineNumberOf(text, offset) });
  const parsed = parse(text);
  if (!parsed.ok) return stopAt(parsed.fault.start, parsed.fault.message);
  const { root } = parsed.document;
  if (root.data === null) return { ok: true, values: {} };
  if (root.kind !== 'map')
    return stopAt(root.start, 'Write the values as a map, with NAME: VALUE on each line.');

  const pairs: [string, string][] = [];
  for (const { name, start, value } of root.entries.values()) {
    if (!isScalar(value.data))
      return stopAt(start, `${name} is a map or a list, but a value is inserted as text. Put it in quotes.`);
    const written = value.kind === 'alias' ? value.target : value;
    pairs.push([name, typeof value.data === 'string' ? value.data : text.slice(written.start, written.end)]);
  }
  return { ok: true, values: Object.fromEntries(pairs) };
}
