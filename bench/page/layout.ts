import { analyse } from '../../src/hot/analyse';
import { layOutTopology, routeCables } from '../../src/layout';
import { measureInTurns, type Trial } from '../measure';
import type { Part } from '../part';
import { type Cell, growth } from '../report';
import { SHAPES } from '../stacks/shapes';
import { GOAL_SIZE, SIZES } from './visitor';

const ROUNDS = 5;

function layingOut(text: string, copies = 1): Trial {
  const { graph } = analyse(text);
  if (!graph) throw new Error('A shape has no graph.');
  return () => {
    const unseen = Array.from({ length: copies }, () => structuredClone(graph));
    return () => unseen.map((each) => routeCables(layOutTopology(each).scene));
  };
}

/** The worker's own code, run here, since in the page it cannot be told apart from the analysis before it. */
export const layout: Part = {
  name: 'page/layout',
  title: 'the Topology view from scratch, with its cables routed',
  async run({ report, clock }) {
    const rows: Cell[][] = [];
    for (const { name, make } of SHAPES) {
      // The median of a run as short as the small ones has no garbage collection in it, so growth is judged by ten.
      const trials = [...SIZES.map((size) => layingOut(make(size))), layingOut(make(GOAL_SIZE / 10), 10)];
      const sides = trials.map((trial) => [{ warmUps: 2, runs: 8 }, trial] as const);
      const times = await measureInTurns(clock, ROUNDS, sides);
      const [measured = 0, ofTen = 0] = times.slice(-2).map(({ median }) => median);
      report.goal({ what: `Topology layout (${name})`, bound: 'at most', limit: 500, unit: 'ms', measured });
      report.goal(growth('Time', `the layout of ${name}`, measured / (ofTen / 10)));
      rows.push([name, ...times]);
    }
    report.table(['Shape', ...SIZES.map((size) => size.toLocaleString('en')), 'Ten of 100'], rows);
  },
};
