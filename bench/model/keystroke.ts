import { Analyser } from '../../src/hot/analyse';
import { measureInTurns, type Sampling, type Trial } from '../measure';
import type { Part } from '../part';
import { type Cell, growth } from '../report';
import { FLEET, SHAPES, type Shape } from '../stacks/shapes';
import { NEW_RESOURCE_KEYS, newResourceKeys, scatteredKeys } from '../stacks/typing';
import { startLanguageServer } from './language-server';

interface Case {
  readonly shape: Shape;
  readonly size: number;
  readonly keys: keyof typeof TYPISTS;
  readonly ours: Sampling;
  /** The peer takes as long over one key as over the next, so it gets only the first few. */
  readonly theirs: Sampling;
}

const TYPISTS = { scattered: scatteredKeys, 'a new resource': newResourceKeys };

const GOAL_SIZE = 1000;
const ROUNDS = 4;
const MANY: Sampling = { warmUps: 15, runs: 20 };
const FEW: Sampling = { warmUps: 1, runs: 3 };

const CASES: readonly Case[] = [
  ...[20, 100].map((size): Case => ({ shape: FLEET, size, keys: 'scattered', ours: MANY, theirs: MANY })),
  ...SHAPES.map((shape): Case => ({ shape, size: GOAL_SIZE, keys: 'scattered', ours: MANY, theirs: FEW })),
  {
    shape: FLEET,
    size: GOAL_SIZE,
    keys: 'a new resource',
    ours: { runs: Math.floor(NEW_RESOURCE_KEYS / ROUNDS) },
    theirs: { runs: 4 },
  },
];

function typing(next: () => string, respond: (text: string) => unknown): Trial {
  return () => {
    const text = next();
    return () => respond(text);
  };
}

function analysing(text: string, keys: Case['keys']): Trial {
  const analyser = new Analyser();
  analyser.analyse(text);
  return typing(TYPISTS[keys](text), (typed) => analyser.analyse(typed));
}

export const keystroke: Part = {
  name: 'model/keystroke',
  title: 'analysis after a keystroke',
  async run({ report, clock }) {
    const validate = await startLanguageServer();
    const rows: Cell[][] = [];
    for (const { shape, size, keys, ours, theirs } of CASES) {
      const text = shape.make(size);
      const [own, peer] = await measureInTurns(clock, ROUNDS, [
        [ours, analysing(text, keys)],
        [theirs, typing(TYPISTS[keys](text), validate)],
      ]);
      const ratio = own && peer && peer.median / own.median;
      rows.push([shape.name, size, keys, own, peer, ratio]);
      if (size !== GOAL_SIZE) continue;
      const what = `Keystroke faster than yaml-language-server (${shape.name}, ${keys})`;
      report.goal({ what, bound: 'at least', limit: 10, unit: 'times', measured: ratio });
    }
    const [usual, largest] = await measureInTurns(clock, ROUNDS, [
      [MANY, analysing(FLEET.make(GOAL_SIZE), 'scattered')],
      [{ warmUps: 2, runs: 8 }, analysing(FLEET.make(10 * GOAL_SIZE), 'scattered')],
    ]);
    rows.push([FLEET.name, 10 * GOAL_SIZE, 'scattered', largest, undefined, undefined]);
    report.goal(growth('Time', 'a keystroke', usual && largest && largest.median / usual.median));
    report.table(['Shape', 'Resources', 'Keys', 'Hotplate', 'yaml-language-server', 'Ratio'], rows);
  },
};
