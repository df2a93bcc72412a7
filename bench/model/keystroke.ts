import { Analyser } from '../../src/hot/analyse';
import { measure, type Sampling, type Trial } from '../measure';
import type { Part } from '../part';
import type { Cell } from '../report';
import { FLEET, SHAPES, type Shape } from '../stacks/shapes';
import { NEW_RESOURCE_KEYS, newResourceKeys, scatteredKeys } from '../stacks/typing';
import { startLanguageServer } from './language-server';

interface Case {
  readonly shape: Shape;
  readonly size: number;
  readonly keys: keyof typeof TYPISTS;
  readonly ours: Sampling;
  /** The peer takes as long over one key as over the next, so it gets only the first few. */
  readonly theirs?: Sampling;
}

const TYPISTS = { scattered: scatteredKeys, 'a new resource': newResourceKeys };

const GOAL_SIZE = 1000;
const MANY: Sampling = { warmUps: 40, runs: 60 };
const FEW: Sampling = { warmUps: 2, runs: 7 };

const CASES: readonly Case[] = [
  ...[20, 100].map((size): Case => ({ shape: FLEET, size, keys: 'scattered', ours: MANY, theirs: MANY })),
  ...SHAPES.map((shape): Case => ({ shape, size: GOAL_SIZE, keys: 'scattered', ours: MANY, theirs: FEW })),
  {
    shape: FLEET,
    size: GOAL_SIZE,
    keys: 'a new resource',
    ours: { runs: NEW_RESOURCE_KEYS },
    theirs: { runs: 15 },
  },
  { shape: FLEET, size: 10_000, keys: 'scattered', ours: FEW },
];

function typing(next: () => string, respond: (text: string) => unknown): Trial {
  return () => {
    const text = next();
    return () => respond(text);
  };
}

export const keystroke: Part = {
  name: 'model/keystroke',
  title: 'analysis after a keystroke',
  async run({ report, clock }) {
    const validate = await startLanguageServer();
    const rows: Cell[][] = [];
    for (const { shape, size, keys, ours, theirs } of CASES) {
      const text = shape.make(size);
      const analyser = new Analyser();
      analyser.analyse(text);
      const own = await measure(
        clock,
        ours,
        typing(TYPISTS[keys](text), (typed) => analyser.analyse(typed)),
      );
      const peer = theirs && (await measure(clock, theirs, typing(TYPISTS[keys](text), validate)));
      const ratio = peer && peer.median / own.median;
      rows.push([shape.name, size, keys, own, peer, ratio]);
      if (size !== GOAL_SIZE) continue;
      const what = `Keystroke faster than yaml-language-server (${shape.name}, ${keys})`;
      report.goal({ what, bound: 'at least', limit: 10, unit: 'times', measured: ratio });
    }
    report.table(['Shape', 'Resources', 'Keys', 'Hotplate', 'yaml-language-server', 'Ratio'], rows);
  },
};
