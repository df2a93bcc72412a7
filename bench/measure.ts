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

export interface Sampling {
  readonly runs: number;
  /** Runs before those, which do not count. */
  readonly warmUps?: number;
  /** How many trials add up to one run. The median of a short run has no garbage collection in it, so growth is judged by ten. */
  readonly together?: number;
}

/** Readies a run, and returns the work that is timed. */
export type Trial = (index: number) => () => unknown;

export async function measure(clock: Clock, sampling: Sampling, trial: Trial): Promise<Summary> {
  return summarise(await sample(clock, sampling, trial));
}

/** For what is to be compared. The machine's speed drifts, so the sides take turns, and it is the same for all. */
export async function measureInTurns(
  clock: Clock,
  rounds: number,
  sides: readonly (readonly [Sampling, Trial])[],
): Promise<Summary[]> {
  const times = sides.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, [sampling, trial]] of sides.entries())
      times[index]?.push(...(await sample(clock, sampling, trial)));
  return times.map(summarise);
}

async function sample(clock: Clock, sampling: Sampling, trial: Trial): Promise<number[]> {
  const { runs, warmUps = 0, together = 1 } = sampling;
  const times: number[] = [];
  for (let run = 0; run < warmUps + runs; run++) {
    let total = 0;
    for (let count = 0; count < together; count++) {
      const work = trial(run * together + count);
      const start = clock();
      await work();
      total += clock() - start;
    }
    times.push(total);
  }
  return times.slice(warmUps);
}

/** By nearest rank, so of fewer than 20 values the 95th percentile is the largest. */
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
