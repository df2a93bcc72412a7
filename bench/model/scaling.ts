import { Analyser, analyse } from '../../src/hot/analyse';
import { forgetReadings, read } from '../../src/hot/model';
import { heapInUse, measureInTurns, type Sampling, type Trial } from '../measure';
import type { Part } from '../part';
import { type Cell, growth } from '../report';
import { SHAPES } from '../stacks/shapes';

const LARGEST = 10_000;
const ROUNDS = 10;
const SAMPLINGS = new Map<number, Sampling>([
  [20, { warmUps: 2, runs: 2 }],
  [100, { warmUps: 1, runs: 2 }],
  [1000, { warmUps: 1, runs: 2 }],
  [LARGEST, { runs: 1 }],
]);

function analysing(text: string): Trial {
  return () => {
    forgetReadings();
    return () => analyse(text);
  };
}

/**
 * What stays in the heap for as long as the text is on show. Tables keep their room from earlier runs, which a
 * single small text would get for free, so each size fills the heap with the same number of resources.
 */
function memoryOf(text: string, size: number): number {
  forgetReadings();
  const before = heapInUse();
  const kept = Array.from({ length: LARGEST / size }, () => {
    forgetReadings();
    const analyser = new Analyser();
    return [analyser, analyser.analyse(text), read(text)];
  });
  // `kept` is used after the count, so that it cannot be collected before.
  return (heapInUse() - before) / kept.length;
}

export const scaling: Part = {
  name: 'model/scaling',
  title: 'the first analysis of a text',
  async run({ report, clock }) {
    const rows: Cell[][] = [];
    for (const { name, make } of SHAPES) {
      const sides = Array.from(SAMPLINGS, ([size, sampling]) => [sampling, analysing(make(size))] as const);
      const ten = [{ runs: 1, together: 10 }, analysing(make(LARGEST / 10))] as const;
      const times = await measureInTurns(clock, ROUNDS, [...sides, ten]);
      const [small = 0, large = 0] = [1000, LARGEST].map((size) => memoryOf(make(size), size));
      rows.push([name, ...times, small, large]);

      const [atLargest = 0, ofTen = 0] = times.slice(-2).map(({ median }) => median);
      report.goal(growth('Time', name, atLargest / (ofTen / 10)));
      report.goal(growth('Memory', name, large / small));
    }
    const sizes = [...SAMPLINGS.keys()].map((size) => size.toLocaleString('en'));
    report.table(['Shape', ...sizes, 'Ten of 1,000', 'MB at 1,000', 'MB at 10,000'], rows);
  },
};
