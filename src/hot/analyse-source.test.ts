import { expect, test } from 'vitest';
import { analyse } from './analyse';

const SOURCE = `heat_template_version: rocky
resources:
  @insert: file:parts/disk.yaml
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: @param:size
      resource_def: {type: OS::Heat::None}
`;
const files = { 'disk.yaml': 'disk:\n  type: OS::Cinder::Volume\n  properties: {size: 1, sise: 2}\n' };
const marked = ({ start, end }) => SOURCE.slice(start, end);

test('draws what a source stands for, and marks its faults in the source', () => {
  const { graph, outline, diagnostics } = analyse(SOURCE, { files, placeholders: { size: 'many' } });
  expect(graph.nodes.map(({ name }) => name)).toEqual(['disk', 'farm']);
  expect(outline.map((entry) => marked(entry).trim().split('\n')[0])).toEqual([
    '@insert: file:parts/disk.yaml',
    'farm:',
  ]);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([
    { line: 3, message: expect.stringMatching(/^In disk.yaml, line 3: .*sise/), fix: undefined },
    { line: 7, fix: undefined },
  ]);
  expect(marked(errors[1])).toBe('@param:size');
  expect(diagnostics.filter(({ rule }) => rule === 'unbuilt-source')).toHaveLength(1);
});

test('without an inserted file, draws the rest and blames nothing else', () => {
  const { graph, diagnostics } = analyse(`${SOURCE}    depends_on: disk\n`);
  expect(graph.nodes.map(({ name }) => name)).toContain('farm');
  expect(diagnostics).toMatchObject([
    { line: 3, severity: 'error', message: expect.stringContaining('not among the open files') },
  ]);
});

test('a file that inserts itself is an error on the line that leads to it', () => {
  expect(analyse(SOURCE, { files: { 'disk.yaml': '@insert: disk.yaml' } }).diagnostics).toMatchObject([
    { line: 3, severity: 'error', message: expect.stringContaining('inserts itself') },
  ]);
});

test('a stand-in shows a value on trial, and stays the placeholder for wires', () => {
  const source = `heat_template_version: rocky
resources:
  port: {type: OS::Neutron::Port, properties: {network: "@param:net"}}`;
  const [unfilled, filled] = [{}, { net: 'lan' }].map(
    (placeholders) => analyse(source, { placeholders }).graph,
  );
  expect(filled.nodes[1]).toMatchObject({ name: 'lan', id: unfilled.nodes[1].id, value: '@param:net' });
  expect(filled.edges.map(({ id, to }) => [id, to])).toEqual(unfilled.edges.map(({ id, to }) => [id, to]));
});
