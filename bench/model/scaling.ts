import { Analyser, analyse } from '../../src/hot/analyse';
import { forgetReadings } from '../../src/hot/model';
import { type Clock, heapInUse, measure, type Summary } from '../measure';
import type { Part } from '../part';
import type { Cell } from '../report';
import { SHAPES } from '../stacks/shapes';

const SAMPLINGS = new Map([
  [20, { warmUps: 10, runs: 20 }],
  [100, { warmUps: 5, runs: 20 }],
  [1000, { warmUps: 1, runs: 7 }],
  [10_000, { runs: 3 }],
]);

function timeOf(clock: Clock, text: string, size: number): Promise<Summary> {
  return measure(clock, SAMPLINGS.get(size) ?? { runs: 1 }, () => {
    forgetReadings();
    return () => analyse(text);
  });
}

/** What stays in the heap for as long as the text is on show. */
function memoryOf(text: string): number {
  forgetReadings();
  const before = heapInUse();
  const analyser = new Analyser();
  const kept = [analyser, analyser.analyse(text)];
  const after = heapInUse();
  // Used after the count, so that it cannot be collected before.
  kept.length = 0;
  return after - before;
}

export const scaling: Part = {
  name: 'model/scaling',
  title: 'the first analysis of a text',
  async run({ report, clock }) {
    const rows: Cell[][] = [];
    for (const { name, make } of SHAPES) {
      const times: Summary[] = [];
      for (const size of SAMPLINGS.keys()) times.push(await timeOf(clock, make(size), size));
      const [small = 0, large = 0] = [1000, 10_000].map((size) => memoryOf(make(size)));
      rows.push([name, ...times, small, large]);

      const [slow = 0, slower = 0] = times.slice(-2).map(({ median }) => median);
      const goal = { bound: 'at most', limit: 12, unit: 'times' } as const;
      report.goal({ ...goal, what: `Time for ten times the resources (${name})`, measured: slower / slow });
      report.goal({ ...goal, what: `Memory for ten times the resources (${name})`, measured: large / small });
    }
    const sizes = [...SAMPLINGS.keys()].map((size) => size.toLocaleString('en'));
    report.table(['Shape', ...sizes, 'MB at 1,000', 'MB at 10,000'], rows);
  },
};
