import { inMegabytes, LIMITS } from '../limits';
import { formatNumber } from '../words';
import { children, type Data, type DataList, type DataMap, isMap, isScalar } from './data';
import { ParseLimitError } from './fault';
import type { Range } from './lines';
import { ORDINARY_DEPTH, TOO_DEEP, TOO_MUCH_DEPTH } from './size';

/** The size that data would have if it were written out without aliases. */
interface ExpandedSize {
  readonly values: number;
  /** Each map may be a call, which costs many times what a plain value does. */
  readonly maps: number;
  readonly characters: number;
  readonly depth: number;
  /** The sum of its values' depths. Each call and reference is kept with its path. */
  readonly steps: number;
}

/** Counts what the aliases of one text stand for, and stops at a limit. */
export class AliasTally {
  private values = 0;
  private maps = 0;
  private characters = 0;
  private steps = 0;

  /** `around` is the number of maps and lists around the alias. */
  add(data: Data, { start, end }: Range, around: number): void {
    const { values, maps, characters, depth, steps } = expandedSizeOf(data);
    this.values += values;
    this.maps += maps;
    this.characters += characters;
    this.steps += steps + values * Math.max(0, around - ORDINARY_DEPTH);
    const past = (limit: string): ParseLimitError =>
      new ParseLimitError(`Aliases expand past the limit of ${limit}.`, start, end);
    if (this.values > LIMITS.aliasedValues) throw past(`${formatNumber(LIMITS.aliasedValues)} values`);
    if (this.maps > LIMITS.aliasedMaps) throw past(`${formatNumber(LIMITS.aliasedMaps)} maps`);
    if (this.characters > LIMITS.aliasedBytes) throw past(inMegabytes(LIMITS.aliasedBytes));
    if (depth > LIMITS.depth) throw new ParseLimitError(TOO_DEEP, start, end);
    if (this.steps > LIMITS.levelsInAll) throw new ParseLimitError(TOO_MUCH_DEPTH, start, end);
  }
}

const expandedSizes = new WeakMap<DataList | DataMap, ExpandedSize>();

function expandedSizeOf(data: Data): ExpandedSize {
  if (isScalar(data)) {
    const isLong = typeof data === 'string' || typeof data === 'bigint';
    return { values: 1, maps: 0, characters: isLong ? String(data).length : 0, depth: 0, steps: 0 };
  }
  const known = expandedSizes.get(data);
  if (known) return known;
  const expanded = { values: 1, maps: Number(isMap(data)), characters: 0, depth: 1, steps: 0 };
  for (const [step, item] of children(data)) {
    const inner = expandedSizeOf(item);
    const isKeyed = typeof step === 'string';
    expanded.values += inner.values + Number(isKeyed);
    expanded.maps += inner.maps;
    expanded.characters += inner.characters + (isKeyed ? step.length : 0);
    expanded.steps += inner.steps + inner.values;
    expanded.depth = Math.max(expanded.depth, inner.depth + 1);
  }
  expandedSizes.set(data, expanded);
  return expanded;
}
