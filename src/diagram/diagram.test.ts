import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse } from '../hot/analyse';
import { allNodes } from '../hot/graph';
import { defaultView, NO_FILTER } from '../hot/topology';
import { layOutTopology } from '../layout';
import { hasHeat } from '../testing/oracle';
import { contentOf } from '../testing/topology';
import { PALETTES, pictureOf, toMermaid, toSvg } from '.';
import { textWidth, truncated } from './text';

const VIEWS = ['resources', 'topology'];
const textOf = (resources, parameters = {}) =>
  JSON.stringify({ heat_template_version: '2018-08-31', parameters, resources });
const svgOf = async (text, view, options) =>
  toSvg(await pictureOf(contentOf(view, text, options)), { title: 'stack.yaml' });
const resourcesIn = (svg) => Array.from(svg.matchAll(/data-resource="([^"]*)"/g), ([, name]) => name).sort();

const SMALL = textOf({
  net: { type: 'OS::Neutron::Net' },
  sub: { type: 'OS::Neutron::Subnet', properties: { network: { get_resource: 'net' }, cidr: '10.0.0.0/24' } },
  port: { type: 'OS::Neutron::Port', properties: { network: { get_resource: 'net' } } },
  web: { type: 'OS::Nova::Server', properties: { networks: [{ port: { get_resource: 'port' } }] } },
  late: { type: 'OS::Heat::None', depends_on: ['web', 'gone'] },
});

const AWKWARD = [
  '</text><script>alert(1)</script>',
  '" onload="alert(1)',
  "a&amp;b ]]> <!-- '",
  'end',
  'a"] --> b["c',
  '%%{init: {"theme": "dark"}}%%',
  'x\nclick n1 href "https://example.com"',
  'direction LR',
  '`**bold**` __x__ $$y$$ fa:fa-user #35;',
  'bell\x07\x00 \u202eright \uffff',
  'Łódź 集群 🔥',
];
const awkward = textOf(
  Object.fromEntries(
    AWKWARD.flatMap((name) => [
      [`net ${name}`, { type: 'OS::Neutron::Net' }],
      [
        `port ${name}`,
        { type: 'OS::Neutron::Port', properties: { network: { get_resource: `net ${name}` } } },
      ],
      [
        name,
        {
          type: 'OS::Nova::Server',
          properties: { flavor: name, networks: [{ port: { get_resource: `port ${name}` } }] },
        },
      ],
    ]),
  ),
);

describe.each(VIEWS)('an SVG of the %s view', (view) => {
  test.each(['two-tier', 'load-balanced', 'autoscaling'])(
    'shows each resource of %s once',
    async (starter) => {
      const text = readFileSync(`public/examples/${starter}.yaml`, 'utf8');
      const { graph } = analyse(text);
      const names = allNodes(graph).flatMap(({ nature, name }) => (nature === 'resource' ? name : []));
      const svg = await svgOf(text, view);
      expect(resourcesIn(svg)).toEqual(names.sort());
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    },
  );

  test('of nothing is still a picture', async () => {
    expect(await svgOf(textOf({}), view)).toMatch(/^<svg [^>]*width="\d+" height="\d+"/);
  });

  test('never shows the value of a hidden parameter', async () => {
    const server = { type: 'OS::Nova::Server', properties: { flavor: { get_param: 'p' } } };
    const drawn = (hidden) =>
      svgOf(textOf({ server }, { p: { type: 'string', hidden } }), view, { parameters: { p: 's3cret' } });
    expect(await drawn(true)).not.toContain('s3cret');
    expect(await drawn(false)).toContain('s3cret');
  });

  // Heat's interpreter brings a strict XML parser, which Node lacks.
  test.skipIf(!hasHeat)('is well-formed whatever the names, which stay text', async () => {
    const script = `
import json, sys, xml.etree.ElementTree as xml
elements = list(xml.parse(sys.stdin.buffer).iter())
print(json.dumps([[each.tag.split("}")[1], each.attrib] for each in elements]))`;
    const input = await svgOf(awkward, view);
    const elements = JSON.parse(String(execFileSync('/usr/bin/python3', ['-c', script], { input })));
    expect(['svg', 'title', 'g', 'rect', 'path', 'line', 'circle', 'text']).toEqual(
      expect.arrayContaining([...new Set(elements.map(([tag]) => tag))]),
    );
    expect(elements.flatMap(([, attributes]) => Object.keys(attributes))).not.toContain('onload');
    expect(elements.map(([, attributes]) => attributes['data-resource'])).toEqual(
      expect.arrayContaining([...AWKWARD.slice(0, 6), 'bell␇␀ \ufffdright \ufffd', 'Łódź 集群 🔥']),
    );
  });
});

test('an SVG has the written wires, and leaves out those that Heat adds', async () => {
  const kinds = Array.from(
    (await svgOf(SMALL, 'resources')).matchAll(/data-wire="(\w+)"/g),
    ([, kind]) => kind,
  );
  expect(kinds.sort()).toEqual(['attachment', 'attachment', 'depends', 'depends']);
});

test('an SVG follows the positions that it is given', async () => {
  const picture = await pictureOf(contentOf('resources', SMALL));
  const positions = { ...picture.positions, 'resource:late': { x: -5000, y: -7000 } };
  expect(toSvg({ ...picture, positions }, { title: '' })).toContain('viewBox="-5030 -7030 ');
});

test('a topology says how much a filter leaves out', () => {
  const content = contentOf('topology', SMALL);
  const layout = layOutTopology(content.scene, content.graph, {}, { ...NO_FILTER, hidden: ['ports'] });
  const svg = toSvg({ ...content, ...layout, routes: {} }, { title: '' });
  expect(resourcesIn(svg)).not.toContain('port');
  expect(svg).toContain('1 resource in closed boxes or filtered out');
});

test('the view is Topology above 40 resources', () => {
  const many = (length) =>
    textOf(Object.fromEntries(Array.from({ length }, (_, n) => [`r${n}`, { type: 'OS::Heat::None' }])));
  expect([40, 41].map((count) => defaultView(analyse(many(count)).graph, () => true))).toEqual(VIEWS);
});

test('words that are too long are truncated to fit', () => {
  const type = { size: 13 };
  expect(truncated('web', type, 100)).toBe('web');
  const cut = truncated('W'.repeat(50), type, 100);
  expect(cut).toMatch(/^W+…$/);
  expect(textWidth(cut, type)).toBeLessThanOrEqual(100);
});

test("the palettes are the page's tokens", () => {
  const [light, dark] = readFileSync('src/ui/kit/tokens.css', 'utf8')
    .split(':root[data-theme="dark"]')
    .map((css) => Object.fromEntries(Array.from(css.matchAll(/--([\w-]+): (#\w+)/g), ([, ...pair]) => pair)));
  expect({ light, dark }).toMatchObject(PALETTES);
});

describe('Mermaid', () => {
  test('of the Resources view', () =>
    expect(toMermaid(contentOf('resources', SMALL))).toMatchInlineSnapshot(`
    "flowchart BT
      n1{{"net<br>Network<br>sub · 10.0.0.0/24"}}
      n2(["port<br>Port"])
      n3("web<br>Server")
      n4("late<br>Heat#58;#58;None")
      n5(["gone<br>missing"])
      n2 === n1
      n3 === n2
      n4 -.-> n3
      n4 -.-> n5
      classDef missing fill:none,stroke:#c62828,stroke-dasharray:3 3
      class n5 missing
    "
  `));
  test('of the Topology view', () =>
    expect(toMermaid(contentOf('topology', SMALL))).toMatchInlineSnapshot(`
      "flowchart BT
        subgraph n1["net"]
          n2{{"10.0.0.0/24"}}
          n3("web<br>Server<br>net · DHCP<br>late")
        end
        subgraph n4["Missing"]
          n5("gone<br>not in this template")
        end
        classDef missing fill:none,stroke:#c62828,stroke-dasharray:3 3
        class n5 missing
      "
    `));

  test.each(VIEWS)('of the %s view has names only in labels, with no syntax left in them', (view) => {
    const text = toMermaid(contentOf(view, awkward));
    for (const line of text.trimEnd().split('\n').slice(1)) {
      expect(line.trim()).toMatch(/^(end|n\d+ === n\d+|(subgraph )?n\d+[([{]+"[^"]*"[)\]}]+)$/);
      const [, label = ''] = line.split('"');
      expect(label.replace(/<br>|#\d+;/g, 'x')).not.toMatch(/[<>&%`*$:#;\\]|__|direction /);
    }
    const decoded = text.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)));
    for (const name of AWKWARD.filter((each) => !/\p{Cc}/u.test(each))) expect(decoded).toContain(name);
  });
});
