import { at, type Data, isList, isMap, type Path } from '../hot/syntax';
import { CommandError, UNUSABLE } from './failure';

/** One part of a dotted path. A number is a part that was written in brackets. */
type Part = string | number;

/**
 * The place that a dotted path names. What the template already has decides whether `a.b` is one name
 * or two, and whether `0` is a name or an index. `\.` is always part of a name, and `[0]` always an index.
 */
export function resolveDottedPath(data: Data, dotted: string): Path {
  return deepest(data, partsOf(dotted)).path;
}

function partsOf(dotted: string): Part[] {
  return dotted.split(/(?<!\\)\./).flatMap((written) => {
    const [, name = '', indexes = ''] = /^(.*?)((?:\[\d+\])*)$/s.exec(written) ?? [];
    if (name === '')
      throw new CommandError(`hotplate: The path “${dotted}” has an empty name in it.`, UNUSABLE);
    return [name.replaceAll('\\.', '.'), ...(indexes.match(/\d+/g) ?? []).map(Number)];
  });
}

/** Of the possible readings of the parts, chooses the one that needs the fewest new keys. */
function deepest(data: Data | undefined, parts: readonly Part[]): { path: Path; missing: number } {
  const [first, ...rest] = parts;
  if (first === undefined) return { path: [], missing: 0 };
  const isIndex = isList(data) ? /^\d+$/.test(String(first)) : !isMap(data) && first === '0';
  const step = isIndex ? Number(first) : first;
  const readings = [{ step, rest }];
  for (let length = 2; length <= parts.length && typeof parts[length - 1] === 'string'; length++) {
    const name = parts.slice(0, length).join('.');
    if (at(data, name) !== undefined) readings.push({ step: name, rest: parts.slice(length) });
  }
  return readings
    .map((reading) => {
      const child = at(data, reading.step);
      const { path, missing } = deepest(child, reading.rest);
      return { path: [reading.step, ...path], missing: missing + (child === undefined ? 1 : 0) };
    })
    .reduce((best, other) => (other.missing < best.missing ? other : best));
}
