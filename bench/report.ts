import type { Clock, Summary } from './measure';

/** One row of the table of goals. */
export interface Result {
  readonly what: string;
  readonly goal: string;
  readonly measured: string;
  /** Undefined if it could not be measured on this machine. */
  readonly isMet: boolean | undefined;
}

/** Some measurements that can be run without the others. */
export type Benchmark = (clock: Clock) => Promise<Result[]>;

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
}

/** A time, which is judged by its median. */
export function timeResult(what: string, limit: number, { median, p95 }: Summary): Result {
  const measured = `${figure(median)} / ${figure(p95)} ms`;
  return { what, goal: `${figure(limit)} ms`, measured, isMet: median <= limit };
}

/** How many times faster than another tool Hotplate is. `peer` is undefined if that tool is not installed. */
export function speedupResult(what: string, factor: number, own: Summary, peer: Summary | undefined): Result {
  const goal = `${factor} times`;
  if (!peer) return { what, goal, measured: `${figure(own.median)} ms`, isMet: undefined };
  const ratio = peer.median / own.median;
  const measured = `${figure(ratio)} times (${figure(own.median)} and ${figure(peer.median)} ms)`;
  return { what, goal, measured, isMet: ratio >= factor };
}

export function markdownTable(results: readonly Result[]): string {
  const rows = results.map(({ what, goal, measured, isMet }) => {
    const verdict = isMet === undefined ? 'not measured' : isMet ? 'met' : '**missed**';
    return [what, goal, measured, verdict];
  });
  return [['What', 'Goal', 'Measured', 'Verdict'], ['---', '---', '---', '---'], ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
