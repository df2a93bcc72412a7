import { analyse } from '../../src/hot/analyse';
import { layOutTopology, routeCables } from '../../src/layout';
import { measureInTurns, type Trial } from '../measure';
import type { Part } from '../part';
import { type Cell, growth } from '../report';
import { SHAPES } from '../stacks/shapes';
import { SIZES } from './visitor';

const ROUNDS = 5;

function layingOut(text: string): Trial {
  const { graph } = analyse(text);
  if (!graph) throw new Error('A shape has no graph.');
  return () => {
    const unseen = structuredClone(graph);
    return () => routeCables(layOutTopology(unseen).scene);
  };
}

/** The worker's own code, run here, since in the page it cannot be told apart from the analysis before it. */
export const layout: Part = {
  name: 'page/layout',
  title: 'the Topology view from scratch, with its cables routed',
  async run({ report, clock }) {
    const rows: Cell[][] = [];
    for (const { name, make } of SHAPES) {
      const sides = SIZES.map((size) => [{ warmUps: 2, runs: 8 }, layingOut(make(size))] as const);
      const times = await measureInTurns(clock, ROUNDS, sides);
      const [tenth = 0, measured = 0] = times.slice(-2).map(({ median }) => median);
      report.goal({ what: `Topology layout (${name})`, bound: 'at most', limit: 500, unit: 'ms', measured });
      report.goal(growth('Time', `the layout of ${name}`, measured / tenth));
      rows.push([name, ...times]);
    }
    report.table(['Shape', ...SIZES.map((size) => size.toLocaleString('en'))], rows);
  },
};
