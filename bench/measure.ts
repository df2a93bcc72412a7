/** Gives milliseconds since some fixed time. */
export type Clock = () => number;

export const WALL_CLOCK: Clock = () => performance.now();

/** For a busy machine. It also counts the threads that compile and collect garbage. */
export const CPU_CLOCK: Clock = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

export interface Summary {
  readonly median: number;
  readonly p95: number;
}

/** One side of a comparison. */
export interface Trial {
  /** The number of runs in each round. */
  readonly runs: number;
  /** The number of runs before those, which are not counted. */
  readonly warmUps?: number;
  /** Sets a run up, and returns the work that is timed. */
  prepare(): () => unknown;
}

/** Times two trials in alternation, so that a drift in the machine's speed affects both alike. */
export async function compare(
  clock: Clock,
  rounds: number,
  first: Trial,
  second: Trial,
): Promise<[Summary, Summary]> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    times[0].push(...(await sample(clock, first)));
    times[1].push(...(await sample(clock, second)));
  }
  return [summarise(times[0]), summarise(times[1])];
}

export async function sample(clock: Clock, { runs, warmUps = 0, prepare }: Trial): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run < warmUps + runs; run++) {
    const work = prepare();
    const start = clock();
    await work();
    times.push(clock() - start);
  }
  return times.slice(warmUps);
}

/** Percentiles are by nearest rank, so of fewer than 20 values the 95th is the largest. */
export function summarise(values: readonly number[]): Summary {
  const sorted = values.toSorted((a, b) => a - b);
  const percentile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return { median: percentile(0.5), p95: percentile(0.95) };
}

/** The megabytes in use once all garbage is gone. */
export function heapInUse(): number {
  if (!globalThis.gc)
    throw new Error('Start the benchmark with npm run bench, which lets it collect garbage.');
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}
