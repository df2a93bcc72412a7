import { expect, test } from 'vitest';
import { parse } from '../hot/syntax';
import { canonicalJson } from './canonical-json';
import { askHeat, hasHeat } from './oracle';
import { HEADER } from './project';

/** Plain scalars whose type differs between YAML 1.1, YAML 1.2 and Heat's loader. */
const SCALARS = [
  ...'y n Y N yes No ON off oFF True ~ Null nULL'.split(' '),
  ...'0644 0o644 098 08 00 +7 2_048 0xFF 0b101 98765432109876543210'.split(' '),
  ...'2e5 2.0e5 2.0e+5 .25 -.25 3. . e5 2.10 4.5.6'.split(' '),
  ...'53:53 0:53 443:443 9090:90 4:5:6.5 00:16:3e:11:22:33 12:34:56:00:11:22'.split(' '),
  ...'2018-08-31 2018-19-39 2020-02-03t04:05:06.7+01:00 = << 192.168.0.0/16 ::2 fd00::5 %index%'.split(' '),
];

const LAYOUTS = [
  // Keys, anchors and merges
  'size: 1\nsize: 2\n',
  'off: 1\n5: 2\n',
  '__proto__: {size: 1}\n',
  '[x, y]: 1\n',
  ': 1\n',
  'base: &b {size: 1, zone: x}\ndisk: {<<: *b, size: 2}\n',
  'p: &p {size: 1}\nq: &q {size: 2, zone: x}\ndisk: {<<: [*p, *q]}\n',
  'p: &p {size: 1}\nq: &q {size: 2}\ndisk:\n  <<: *p\n  <<: *q\n',
  'p: &p {size: 1}\ndisk: {"<<": *p}\n',
  'p: &same 1\nq: &same 2\nr: *same\n',
  'p: &m1.small 1\nq: *m1.small\n',
  'p: *nowhere\n',
  // Tabs
  'size:\t1\n',
  'size: 1\t\n',
  'size: 1\t# GB\n',
  'disk:\n\tsize: 1\n',
  'size: 1\n\t\nzone: x\n',
  'ports:\n-\t22\n',
  'script: |\n  if true\n  \tthen\n',
  // Brackets and quotes that are indented less than their key
  'web:\n  ports: [22,\n  80]\n',
  'web:\n  ports: [22,\n80]\n',
  'web:\n  tags: {\n    tier: 1\n  }\n',
  'web:\n  tags: {\n    tier: 1\n}\n',
  'web:\n  name: "front\nend"\n',
  "web:\n  name: 'front\n  end'\n",
  // Punctuation in brackets
  'web: {get_param:name}\n',
  'web: {type: OS::Nova::Server}\n',
  'urls: [https://example.com/x]\n',
  'web: {name: , size: 1}\n',
  'name: {{ jinja }}\n',
  'name: front#end\n',
  // Documents, line ends and tags
  'size: 1\n---\nsize: 2\n',
  'size: 1\n...\n',
  'size: 1\r\nzone: x\r\n',
  'name: !Ref web\n',
  'name: !!str 12\n',
  'size: !!int "12"\n',
  'size: !!float 12\n',
  'name: front\x07end\n',
  'path: "\\/srv"\n',
  // Block scalars at the end of the file
  'script: |\n  date',
  'script: >\n  date\n  uptime',
  'script: |\n  date\n    \n',
];

test.skipIf(!hasHeat)('the parser reads the same data as Heat’s loader, and refuses the same texts', () => {
  const cases = [...SCALARS.map((scalar) => `value: ${scalar}\n`), ...LAYOUTS];
  const reports = askHeat(
    cases.map((text) => HEADER + text),
    '--data',
  );
  for (const [index, text] of cases.entries()) {
    const parsed = parse(HEADER + text);
    const data = parsed.ok ? JSON.parse(canonicalJson(parsed.document.root.data)) : undefined;
    expect.soft(data, text).toEqual(reports[index].data);
  }
});
