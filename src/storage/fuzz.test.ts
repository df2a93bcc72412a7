import { expect, test } from 'vitest';
import { decodeAnyFile } from '../hot/files';
import { corruptText } from '../testing/corrupt-text';
import { SEED, seededRandom, trials } from '../testing/random';
import { readZip, writeZip } from './archive';
import { readFragment, writeFragment } from './share';
import { applySidecar, SIDECAR_PATH, writeSidecar } from './sidecar';

const file = (path, text, positions = {}) => ({
  path,
  ...decodeAnyFile(new TextEncoder().encode(text)),
  positions,
});
const WORK = {
  name: 'toString',
  root: '__proto__',
  environments: ['constructor'],
  files: [
    file('__proto__', 'resources: {}\n', { 'resource:__proto__': { x: 1, y: 2 } }),
    file('constructor', 'parameters: {}\n'),
    file('toString/valueOf', 'echo\n'.repeat(50), { constructor: { x: 3, y: 4, width: 5 } }),
  ],
};
const TEXTS = WORK.files.map(({ text }) => text);

function repeat(examine) {
  const random = seededRandom(SEED);
  for (let trial = 0; trial < trials(300, 10_000); trial++) examine(random);
}

test('files named like the members of an object travel in a link, with their positions', () => {
  const { work } = readFragment(writeFragment(WORK));
  expect(work).toMatchObject({ ...WORK, files: expect.arrayContaining(WORK.files) });
});

test('a damaged zip is refused, or gives only bytes that were in it', { timeout: 600_000 }, () => {
  const zip = writeZip(WORK, { mtime: new Date(2000, 0) });
  repeat(({ below, pick }) => {
    const bytes = zip.slice(pick([0, 0, 0, below(40)]));
    for (let count = 1 + below(4); count > 0; count--) {
      const start = below(bytes.length);
      bytes.fill(pick([0, 255, below(256)]), start, start + pick([1, 2, 4]));
    }
    for (const { bytes: content } of readZip(bytes).files ?? [])
      expect([...TEXTS, writeSidecar(WORK), '']).toContain(new TextDecoder().decode(content));
  });
});

test('a damaged link is refused, or gives only texts that were in it', { timeout: 600_000 }, () => {
  const fragment = writeFragment(WORK);
  repeat((random) => {
    const shared = readFragment(corruptText(fragment, random));
    for (const { text } of shared.work?.files ?? [])
      expect([...TEXTS, writeSidecar(WORK), '']).toContain(text);
  });
});

test('a damaged sidecar is kept as a file, or gives positions that can be drawn', {
  timeout: 600_000,
}, () => {
  repeat((random) => {
    const { files, fault } = applySidecar([
      ...WORK.files,
      file(SIDECAR_PATH, corruptText(writeSidecar(WORK), random)),
    ]);
    expect(files).toHaveLength(WORK.files.length + (fault ? 1 : 0));
    const figures = files.flatMap(({ positions }) => Object.values(positions).flatMap(({ x, y }) => [x, y]));
    expect(figures.every(Number.isFinite)).toBe(true);
  });
});
