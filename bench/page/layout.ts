import { analyse } from '../../src/hot/analyse';
import { layOutTopology, routeCables } from '../../src/layout';
import { measure, type Summary } from '../measure';
import type { Part } from '../part';
import type { Cell } from '../report';
import { SHAPES } from '../stacks/shapes';
import { GOAL_SIZE, SIZES } from './visitor';

/** The worker's own code, run here, since in the page it cannot be told apart from the analysis before it. */
export const layout: Part = {
  name: 'page/layout',
  title: 'the Topology view from scratch, with its cables routed',
  async run({ report, clock }) {
    const rows: Cell[][] = [];
    for (const { name, make } of SHAPES) {
      const times: Summary[] = [];
      for (const size of SIZES) {
        const { graph } = analyse(make(size));
        if (!graph) throw new Error(`The shape ${name} has no graph.`);
        const time = await measure(clock, { runs: 7 }, () => {
          const unseen = structuredClone(graph);
          return () => routeCables(layOutTopology(unseen).scene);
        });
        times.push(time);
        const what = `Topology layout (${name})`;
        if (size === GOAL_SIZE)
          report.goal({ what, bound: 'at most', limit: 500, unit: 'ms', measured: time.median });
      }
      rows.push([name, ...times]);
    }
    report.table(['Shape', ...SIZES.map((size) => size.toLocaleString('en'))], rows);
  },
};
