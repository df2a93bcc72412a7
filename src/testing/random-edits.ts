import { readFileSync } from 'node:fs';

const file = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

export const VARIED_TEMPLATES = {
  awkward: file('awkward.txt'),
  sampler: file('sampler.yaml'),
  'two-tier': file('../../public/examples/two-tier.yaml'),
  autoscaling: file('../../public/examples/autoscaling.yaml'),
};

// biome-ignore format: a table
const KEYS = [
  ...'ax01_ \n\n:-#,{}[]"\'|>&*!?%\t.', ': ', '- ', '  ', ' #', '\n  ', '\n    ', '\n  new:\n', '\n  new', ' &word ', ' *word',
  ' *range', '<<: ', ' |\n', ' |+\n', '\n---\n', '\n...\n', '\r', '\u2028', '\ufeff', '\u00a0', '\u0001', '{}', '""', '\\',
];

// biome-ignore format: a table
const WORDS = [
  'true', 'false', 'no', '010', '1.10', '0', 'number', 'OS::Heat::None', 'OS::Neutron::Net', 'OS::Nova::Server',
  'OS::Heat::WaitConditionHandle', 'Ref', 'get_param', 'get_resource', 'get_atr', '2013-05-23', '__proto__', 'RAW',
];

const spliced = (text, start, length, put = '') => text.slice(0, start) + put + text.slice(start + length);

/** A change to some lines, given the lines, the first's index and the number of those indented beneath it. */
const onLines = (change) => (text, dice) => {
  const lines = text.split('\n');
  const index = dice.below(lines.length);
  const depth = (line) => line.search(/\S/);
  let size = 1;
  while (index + size < lines.length && depth(lines[index + size]) > depth(lines[index])) size++;
  return change(lines, index, size, dice).join('\n');
};

const onWord = (change) => (text, dice) => {
  const words = [...text.matchAll(/[\w./-]+(?:::\w+)*/g)];
  if (words.length === 0) return text;
  const { 0: word, index } = dice.pick(words);
  return spliced(text, index, word.length, change(word, dice.pick(words)[0], dice));
};

const CHANGES = [
  (text, { below, pick }) => spliced(text, below(text.length + 1), 0, pick(KEYS)),
  (text, { below }) => spliced(text, below(text.length), 1 + below(2)),
  (text, { below, pick }) => text.slice(0, text.length - below(3)) + pick(KEYS),
  onLines((lines, index, _, { pick }) => lines.with(index, lines[index] + pick(KEYS))),
  onLines((lines, index, _, { pick }) => lines.with(index, lines[index].replace(/^ */, `$&${pick(KEYS)}`))),
  onLines((lines, index, _, { below }) => lines.with(index, lines[index].slice(0, below(30)))),
  onLines((lines, index, _, { below }) => lines.with(index, ' '.repeat(below(7)) + lines[index].trimStart())),
  onLines((lines, index) => lines.toSpliced(index, 1)),
  onLines((lines, index, size) => lines.toSpliced(index, size)),
  onLines((lines, index, size) => lines.toSpliced(index, 0, ...lines.slice(index, index + size))),
  onLines((lines, index, size, { below }) =>
    lines.toSpliced(index, size).toSpliced(below(lines.length), 0, ...lines.slice(index, index + size)),
  ),
  onWord((word) => `${word}x`),
  onWord((word) => word.slice(0, -1)),
  onWord((_, other) => other),
  onWord((_, __, { pick }) => pick(WORDS)),
];

/** Makes one random change to a text, of the kind that a person makes while typing. The result may be invalid. */
export function randomEdit(text, dice) {
  return dice.pick(CHANGES)(text, dice);
}
