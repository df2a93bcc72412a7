/** How cloud-init merges the cloud-config parts of a multipart. */
import {
  entryOf,
  isKnown,
  isValueList,
  isValueMap,
  itemsOf,
  type Value,
  type ValueMap,
} from '../../../evaluate';

/** The options of each merger, by the type that it merges: `dict`, `list` or `str`. */
export type Mergers = ReadonlyMap<string, readonly string[]>;

const DEFAULT_MERGERS: Mergers = new Map([['dict', ['replace']]]);

/** Returns the mergers that a part asks for. It is `unreadable` if cloud-init drops the part because of them. */
export function mergersOf(part: ValueMap): Mergers | 'unknown' | 'unreadable' {
  const asked = part.merge_how ?? part.merge_type ?? '';
  if (!isKnown(asked)) return 'unknown';
  const named =
    typeof asked === 'string'
      ? asked
          .toLowerCase()
          .replaceAll('-', '_')
          .split('+')
          .filter((each) => each.trim() !== '')
          .map((each) => /^\s*(\w+)\((.*)\)\s*$/.exec(each)?.slice(1).join().split(',') ?? [])
      : itemsOf(asked).map((each) =>
          isValueMap(each) ? [each.name, ...wordsIn(each.settings)] : itemsOf(each),
        );
  const mergers = named.map((words) => words.map((word) => (typeof word === 'string' ? word.trim() : '')));
  if (mergers.some(([name = '']) => !['dict', 'list', 'str'].includes(name))) return 'unreadable';
  // Of two mergers for one type, the first counts.
  return mergers.length > 0
    ? new Map(mergers.reverse().map(([name = '', ...options]) => [name, options]))
    : DEFAULT_MERGERS;
}

function wordsIn(settings: Value | undefined): readonly Value[] {
  return typeof settings === 'string' ? settings.split(/\W+/) : itemsOf(settings);
}

/** Texts are not joined as the merger `str` can join them, since nothing is lost by that. */
export function merge(earlier: Value, later: Value, mergers: Mergers): Value {
  if (isValueMap(earlier)) {
    const options = mergers.get('dict');
    if (!options || !isValueMap(later)) return earlier;
    const entries = Object.entries(later).map(([key, value]) => {
      const old = entryOf(earlier, key);
      if (old === undefined || options.includes('replace')) return [key, value];
      const recurses = isValueMap(value) || (isValueList(value) && recursesIntoLists(options));
      return [key, recurses ? merge(old, value, mergers) : old];
    });
    return { ...earlier, ...Object.fromEntries(entries) };
  }
  const options = mergers.get('list');
  if (!options || !isValueList(earlier) || !isValueList(later)) return earlier;
  if (options.includes('append')) return [...earlier, ...later];
  if (options.includes('prepend')) return [...later, ...earlier];
  return options.includes('no_replace') && !options.includes('replace')
    ? earlier
    : earlier.map((item, index) => later[index] ?? item);
}

function recursesIntoLists(options: readonly string[]): boolean {
  return options.includes('recurse_list') || options.includes('recurse_array');
}
