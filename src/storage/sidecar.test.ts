import { describe, expect, test } from 'vitest';
import { PLAIN_FORM } from '../hot/files';
import { applySidecar, SIDECAR_PATH, writeSidecar } from './sidecar';

const file = (path, text = '', positions = {}) => ({ path, text, form: PLAIN_FORM, positions });

/** Released: every later version has to read it. */
const FORMAT_1 = `{
  "format": 1,
  "name": "Shop",
  "root": "stack.yaml",
  "environments": [
    "env/prod.yaml",
    "env/base.yaml"
  ],
  "topology": [
    "lib/web.yaml"
  ],
  "positions": {
    "lib/web.yaml": {
      "resource:server": { "x": 0, "y": -12.5 }
    },
    "stack.yaml": {
      "network:\\"public\\"": { "x": 10, "y": 20, "width": 400 },
      "resource:web": { "x": 30, "y": 140 }
    }
  }
}
`;

const SHOP = {
  name: 'Shop',
  root: 'stack.yaml',
  environments: ['env/prod.yaml', 'env/base.yaml'],
  files: [
    file('stack.yaml', '', {
      'resource:web': { y: 140, x: 30 },
      'network:"public"': { x: 10, y: 20, width: 400 },
    }),
    { ...file('lib/web.yaml', '', { 'resource:server': { x: 0, y: -12.5 } }), view: 'topology' },
    file('env/base.yaml'),
    file('env/prod.yaml'),
  ],
};
const bare = (folder = '') => SHOP.files.map(({ path }) => file(folder + path));

test('format 1 is read whole', () => {
  expect(applySidecar([...bare(), file(SIDECAR_PATH, FORMAT_1)])).toEqual(SHOP);
});

test('it is written in one order, whatever the order of files and nodes', () => {
  expect(writeSidecar(SHOP)).toBe(FORMAT_1);
  expect(writeSidecar({ ...SHOP, files: SHOP.files.toReversed() })).toBe(FORMAT_1);
});

test('places that hold only under a filter are not written', () => {
  const files = [
    file('a.yaml', '', { 'lens:x:resource:a': { x: 0, y: 0 }, 'topology:resource:a': { x: 1, y: 2 } }),
  ];
  expect(JSON.parse(writeSidecar({ ...SHOP, files })).positions).toEqual({
    'a.yaml': { 'topology:resource:a': { x: 1, y: 2 } },
  });
});

test('its paths are relative to its folder, and the one nearest to the top counts', () => {
  const deeper = file(`shop/lib/${SIDECAR_PATH}`, '{"format": 1, "name": "Library"}');
  const applied = applySidecar([deeper, ...bare('shop/'), file(`shop/${SIDECAR_PATH}`, FORMAT_1)]);
  expect(applied).toEqual({
    name: 'Shop',
    root: 'shop/stack.yaml',
    environments: ['shop/env/prod.yaml', 'shop/env/base.yaml'],
    files: [deeper, ...SHOP.files.map((each) => ({ ...each, path: `shop/${each.path}` }))],
  });
});

test('a root or an environment that is gone is dropped', () => {
  const { root, environments } = applySidecar([file('env/base.yaml'), file(SIDECAR_PATH, FORMAT_1)]);
  expect([root, environments]).toEqual([undefined, ['env/base.yaml']]);
});

test('files without one stay as they are', () => expect(applySidecar(bare())).toEqual({ files: bare() }));

test('names that objects have anyway are only names', () => {
  const files = [file('__proto__', '', { 'resource:a': { x: 1, y: 2 } }), file('constructor')];
  const text = writeSidecar({ name: '"\n', root: '__proto__', environments: [], files });
  expect(applySidecar([file('__proto__'), file('constructor'), file(SIDECAR_PATH, text)]).files).toEqual(
    files,
  );
});

describe('one that cannot be read is reported and kept, and the files still open', () => {
  test.each([
    ['a newer Hotplate wrote it', FORMAT_1.replace('"format": 1', '"format": 2')],
    ['it is not valid JSON', FORMAT_1.slice(0, 90)],
    ['it has a merge conflict', `<<<<<<< HEAD\n${FORMAT_1}`],
    ['its “format” is damaged', 'null'],
    ['its “root” is damaged', '{"format": 1, "root": 7}'],
    ['its “environments” is damaged', '{"format": 1, "environments": [null]}'],
    ['its “positions” is damaged', FORMAT_1.replace('140', '"140"')],
    ['its “positions” is damaged', FORMAT_1.replace('140', '1e999')],
  ])('%s', (cause, text) => {
    const files = [...bare(), file(SIDECAR_PATH, text)];
    expect(applySidecar(files)).toEqual({ files, fault: expect.stringContaining(cause) });
  });
});
