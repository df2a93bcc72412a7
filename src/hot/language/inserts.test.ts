import { expect, test } from 'vitest';
import { applySplices } from '../syntax';
import { completionsAt, hoverAt } from '.';

const files = {
  'parameters.yaml': 'parameters:\n  size: {type: number, default: 20}\n',
  'disk.yaml': 'disk:\n  type: OS::Cinder::Volume\n',
};
const source = (value) => `heat_template_version: rocky
@insert: file:parameters.yaml
resources:
  @insert: disk.yaml
  @insert: absent.yaml
  note:
    type: OS::Heat::Value
    properties:
      value: ${value}
`;

test('completes a name that an inserted file declares, in the source’s own text', () => {
  const text = source('{get_resource: di}');
  const found = completionsAt(text, text.lastIndexOf('}'), 'asked', { files });
  const disk = found.find(({ label }) => label === 'disk');
  expect(applySplices(text, [disk])).toBe(source('{get_resource: disk}'));
});

test('shows the value of an inserted parameter', () => {
  const text = source('{get_param: size}');
  const { start, end, markdown } = hoverAt(text, text.indexOf('size'), { files });
  expect([text.slice(start, end), markdown]).toEqual(['size', expect.stringContaining('20')]);
});

test('has nothing to say on a directive', () => {
  const text = source('1');
  const offset = text.indexOf('disk.yaml');
  expect([completionsAt(text, offset, 'asked', { files }), hoverAt(text, offset, { files })]).toEqual([
    [],
    undefined,
  ]);
});
