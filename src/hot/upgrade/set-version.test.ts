import { expect, test } from 'vitest';
import { expectEdit, refusalOf } from '../../testing/patch';
import { setVersion } from '.';

test.each(['2015-10-15', 'wallaby'])('%s keeps the quotes and the comment', (version) => {
  expectEdit(
    setVersion(version),
    `
    - heat_template_version: '2016-10-14'  # our cloud
    + heat_template_version: '${version}'  # our cloud
      resources: {web: {metadata: {a: {str_split: [',', b]}}}}
  `,
  );
});

test.each([
  ['rocky', 'mitaka', 'resources: {}', 'Heat has no template version mitaka.'],
  ['2013-05-23', 'rocky', 'outputs: {a: {value: {Ref: b}}}', '2: a.value uses Ref'],
  [
    '2013-05-23',
    'rocky',
    'resources: {g: {type: OS::Heat::ResourceGroup}}\noutputs: {a: {value: {get_attr: [g, name, 0]}}}',
    '3: a.value uses get_attr',
  ],
  ['rocky', 'newton', 'outputs: {a: {value: {list_concat: []}}}', '2: a.value uses list_concat'],
  ['newton', 'rocky', 'outputs: {a: {value: {filter: b}}}', '2: a.value is a plain map now'],
  ['rocky', '2016-04-08', 'conditions: {a: true}', '2: This template uses conditions'],
  ['rocky', '2016-04-08', 'outputs: {a: {condition: true, value: 1}}', '2: This template uses conditions'],
  ['rocky', '2016-04-08', 'resources: {a: {external_id: b}}', '2: This template uses external_id'],
  ['rocky', 'pike', 'parameters: {a: {tags: [b]}}', '2: This template uses tags on a parameter'],
  ['wallaby', 'rocky', 'outputs: {a: {value: {if: [true, 1]}}}', '2: This template uses if without an else'],
])('%s cannot become %s with %s', (from, to, body, refusal) => {
  expect(refusalOf(setVersion(to), `heat_template_version: ${from}\n${body}\n`)).toContain(refusal);
});
