import { describe, expect, test, vi } from 'vitest';
import { HEADER, templateWith } from '../../testing/project';
import * as syntax from '../syntax';
import { isHeatFile, projectAround } from './around';

const LEAF = `${HEADER}parameters: {size: {type: number}}\n`;
const FILES = new Map(
  Object.entries({
    'shop/stack.yaml': `${templateWith('web: {type: web.yaml}', 'db: {type: Shop::Db}', 'new: {type: empty.yaml}')}parameters: {image: {type: string}}\n`,
    'shop/web.yaml': LEAF,
    'shop/db.yaml': LEAF,
    'shop/empty.yaml': '',
    'shop/dev.yaml': 'parameters: {image: a, misspelt: 1}\n',
    'shop/prod.yaml': 'parameters: {image: b}\nresource_registry: {Shop::Db: db.yaml}\n',
    'lab/main.yaml': `${templateWith('node: {type: node.yaml}')}parameters: {key: {type: string}}\n`,
    'lab/node.yaml': HEADER,
    'lab/env.yaml': 'parameters: {key: k}\n',
    'kustomization.yaml': 'resources:\n- deployment.yaml\n',
    'pipeline.yaml': 'parameters:\n  stage: test\n',
    'blank.yaml': '',
  }),
);

test.each([
  ['shop/web.yaml', {}, 'shop/stack.yaml'],
  ['shop/db.yaml', {}, 'shop/stack.yaml shop/prod.yaml'],
  ['shop/dev.yaml', {}, 'shop/stack.yaml shop/dev.yaml'],
  ['lab/node.yaml', {}, 'lab/main.yaml lab/env.yaml'],
  [
    'shop/web.yaml',
    { root: 'shop/stack.yaml', environments: ['shop/dev.yaml', 'shop/prod.yaml'] },
    'shop/stack.yaml shop/dev.yaml shop/prod.yaml',
  ],
  [
    'lab/node.yaml',
    { root: 'shop/stack.yaml', environments: ['shop/dev.yaml'] },
    'lab/main.yaml lab/env.yaml',
  ],
])('%s, with the choice %j, belongs to %s', (path, choice, expected) => {
  const { root, environments } = projectAround(FILES, path, choice);
  expect([root, ...environments].join(' ')).toBe(expected);
});

test('other programs’ YAML is not Heat’s', () => {
  const others = [...FILES.keys()].filter((path) => !isHeatFile(projectAround(FILES, path), path));
  expect(others).toEqual(['kustomization.yaml', 'pipeline.yaml', 'blank.yaml']);
});

describe('in a repository of several stacks with the same parameter', () => {
  const root = (...names) => `${HEADER}parameters: {${names.map((name) => `${name}: {type: string}`)}}\n`;
  const files = new Map(
    Object.entries({
      'a/stack.yaml': root('image', 'zone'),
      'a/env/prod.yaml': 'parameters: {image: x}\n',
      'b/stack.yaml': root('image'),
      'c/web.yaml': root('image'),
      'c/web.env': 'parameters: {image: x, zone: y}\n',
      'c/db.yaml': root('image', 'zone', 'size'),
      'c/big.yaml': 'parameters: {image: x, size: 9}\n',
    }),
  );

  test.each([
    ['a/stack.yaml', 'a/stack.yaml a/env/prod.yaml'],
    ['b/stack.yaml', 'b/stack.yaml'],
    ['c/web.env', 'c/web.yaml c/web.env'],
    ['c/web.yaml', 'c/web.yaml c/web.env'],
    ['c/big.yaml', 'c/db.yaml c/big.yaml'],
  ])('%s belongs to %s', (path, expected) => {
    const { root, environments } = projectAround(files, path);
    expect([root, ...environments].join(' ')).toBe(expected);
  });

  test('the other stacks are not parsed', () => {
    const far = `${root('other')}# only in this test\n`;
    const parse = vi.spyOn(syntax, 'parse');
    projectAround(
      new Map([...files, ['d/stack.yaml', far], ['a/env/new.yaml', 'parameters: {zone: z}\n']]),
      'a/stack.yaml',
    );
    const parsed = parse.mock.calls.map(([text]) => text);
    expect(parsed).toContain('parameters: {zone: z}\n');
    expect(parsed).not.toContain(far);
  });
});
