import { Analyser } from '../../src/hot/analyse';
import { clearReadCache, read } from '../../src/hot/model';
import { type Clock, compare, heapInUse, type Trial } from '../measure';
import { type Benchmark, figure, type Result } from '../report';
import { largeGroup, manyFiles, type Project, ROOT } from '../stacks/projects';
import { HEADER, SHAPES } from '../stacks/shapes';

type Files = Project['files'];

interface Input {
  /** Of the larger input, which is ten times the smaller. */
  readonly label: string;
  readonly size: number;
  make(size: number): Files;
}

const INPUTS: readonly Input[] = [
  ...SHAPES.map(
    ({ name, make }): Input => ({
      label: `10,000 resources, \`${name}\``,
      size: 10_000,
      make: (size) => ({ [ROOT]: make(size) }),
    }),
  ),
  { label: '500 files', size: 500, make: (size) => manyFiles(size).files },
  { label: '1,000 nested members', size: 1000, make: (size) => largeGroup(size).files },
];

/** Linear growth gives 10 and quadratic growth 100. The margin is for noise and the processor's caches. */
const MAX_GROWTH = 15;
const ROUNDS = 5;

let copies = 0;

/** Copies that each end in a comment and lie in a folder of their own, so that no cache knows them. */
function unseenCopies(files: Files, count: number): Map<string, string>[] {
  return Array.from({ length: count }, () => {
    const id = ++copies;
    return new Map(Object.entries(files).map(([path, text]) => [`${id}/${path}`, `${text}# ${id}\n`]));
  });
}

/** Analyses the first file as the root. Returns what the page would hold on to while that is on show. */
function open(files: ReadonlyMap<string, string>): unknown {
  const [[path, text] = ['', ''], ...others] = files;
  clearReadCache();
  const analyser = new Analyser();
  return [analyser, analyser.analyse(text, { path, files: Object.fromEntries(others) }), read(text)];
}

function opening(files: Files, count: number): Trial {
  const prepare = (): (() => void) => {
    const projects = unseenCopies(files, count);
    return () => projects.forEach(open);
  };
  return { runs: 1, prepare };
}

function memoryOf(files: Files, count: number): number {
  const projects = unseenCopies(files, count);
  // What the model remembers of the last input would otherwise be freed during the count, and lower it.
  open(new Map([[ROOT, HEADER]]));
  clearReadCache();
  const before = heapInUse();
  const kept = projects.map(open);
  // `kept` is used after the count, so that it cannot be collected before.
  return (heapInUse() - before) / kept.length;
}

/** One large input is compared with ten small ones, since a single short run has no garbage collection in it. */
async function growthOf(clock: Clock, { label, size, make }: Input): Promise<Result> {
  const [small, large] = [make(size / 10), make(size)];
  const [ofTen, ofLarge] = await compare(clock, ROUNDS, opening(small, 10), opening(large, 1));
  const time = ofLarge.median / (ofTen.median / 10);
  const memory = memoryOf(large, 1) / memoryOf(small, 10);
  return {
    what: `Ten times the input, up to ${label}`,
    goal: 'about 10 times',
    measured: `time ${figure(time)} times, memory ${memory > 0 ? `${figure(memory)} times` : 'too little to measure'}`,
    isMet: Math.max(time, memory) <= MAX_GROWTH,
  };
}

/** How the time and memory of a first analysis grow with the input. */
export const growth: Benchmark = async (clock) => {
  const results: Result[] = [];
  for (const input of INPUTS) results.push(await growthOf(clock, input));
  return results;
};
