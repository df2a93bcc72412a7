import { inMegabytes, LIMITS } from '../limits';
import { inFigures } from '../words';
import { children, type Data, type DataList, type DataMap, isMap, isScalar } from './data';
import { PastLimit } from './fault';
import type { Range } from './lines';
import { ORDINARY_DEPTH, TOO_DEEP, TOO_MUCH_DEPTH } from './size';

/** What data would come to if it were written out without aliases. */
interface Bulk {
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
    const { values, maps, characters, depth, steps } = bulkOf(data);
    this.values += values;
    this.maps += maps;
    this.characters += characters;
    this.steps += steps + values * Math.max(0, around - ORDINARY_DEPTH);
    const past = (limit: string): PastLimit =>
      new PastLimit(`Aliases expand past the limit of ${limit}.`, start, end);
    if (this.values > LIMITS.aliasedValues) throw past(`${inFigures(LIMITS.aliasedValues)} values`);
    if (this.maps > LIMITS.aliasedMaps) throw past(`${inFigures(LIMITS.aliasedMaps)} maps`);
    if (this.characters > LIMITS.aliasedBytes) throw past(inMegabytes(LIMITS.aliasedBytes));
    if (depth > LIMITS.depth) throw new PastLimit(TOO_DEEP, start, end);
    if (this.steps > LIMITS.levelsInAll) throw new PastLimit(TOO_MUCH_DEPTH, start, end);
  }
}

const bulks = new WeakMap<DataList | DataMap, Bulk>();

function bulkOf(data: Data): Bulk {
  if (isScalar(data)) {
    const isLong = typeof data === 'string' || typeof data === 'bigint';
    return { values: 1, maps: 0, characters: isLong ? String(data).length : 0, depth: 0, steps: 0 };
  }
  const known = bulks.get(data);
  if (known) return known;
  const bulk = { values: 1, maps: Number(isMap(data)), characters: 0, depth: 1, steps: 0 };
  for (const [step, item] of children(data)) {
    const inner = bulkOf(item);
    const isKeyed = typeof step === 'string';
    bulk.values += inner.values + Number(isKeyed);
    bulk.maps += inner.maps;
    bulk.characters += inner.characters + (isKeyed ? step.length : 0);
    bulk.steps += inner.steps + inner.values;
    bulk.depth = Math.max(bulk.depth, inner.depth + 1);
  }
  bulks.set(data, bulk);
  return bulk;
}
