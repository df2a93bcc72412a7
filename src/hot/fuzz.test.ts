import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corruptText } from '../testing/corrupt-text';
import { featuresOf } from '../testing/features';
import { SEED, seededRandom, trials } from '../testing/random';
import { check } from './check';
import { locateFailures } from './failures';
import { parseTolerant } from './language/parse-tolerant';
import { parseJson } from './model';
import { cleanPaste, findPasteProblem, recoverOutline } from './paste';
import { build, expand, readValues, sourceRange } from './preprocess';
import { checkEnvironment } from './project';
import { equal, parse, visit } from './syntax';

const TEMPLATE = `heat_template_version: 2018-08-31
description: >
  A shop
parameters:
  size: {type: number, default: 2}
  tags: {type: json, default: '{"a": 1}'}
resources:
  web0: &server  # the first
    type: OS::Nova::Server
    properties:
      flavor: "m1.small"
      networks:
        - port: {get_resource: port0}
      user_data: |
        #!/bin/sh
        echo hi
  port0: {type: My::Port, properties: {network: [a, 'b']}}
  copy:
    <<: *server
    depends_on: web0
`;
const JSON_TEMPLATE = JSON.stringify(parse(TEMPLATE).document.root.data);
const SAMPLER = readFileSync('src/testing/sampler.yaml', 'utf8');
const ENVIRONMENT = `parameters: {size: 3}
parameter_defaults:
  tags: {b: 2}
parameter_merge_strategies: {default: overwrite, tags: deep_merge}
resource_registry:
  My::Port: part.yaml
  "OS::Nova::*": "My::*"
  resources:
    web0: {hooks: pre-create, OS::Nova::Server: OS::Heat::None}
`;
const SOURCE = `${TEMPLATE}  @insert: part.yaml
  other: {type: FileInclude, path: whole.yaml, subkey: resources.web0}
outputs:
  all: {value: {Merge::Map: {web0: {get_resource: web0}}}, description: "@param:a"}
`;
const PRINTED = `2024-05-01 10:00:00Z [shop.web0]: CREATE_FAILED  ResourceInError: resources.web0: Went to status ERROR
ERROR: Property error: : resources.web0.properties.networks[0].port: : Value must be a string
| stack_status_reason | Resource CREATE failed: Error: resources.port0.resources[0]: No room |
shop.copy:
  resource_type: OS::Nova::Server
  status: CREATE_FAILED
  status_reason: |
    Error parsing template file:///home/a/part.yaml: line 3, column 2
`;
const FILES = new Map([
  ['part.yaml', 'extra:\n  type: OS::Heat::None\n'],
  ['whole.yaml', TEMPLATE],
]);
const LAUNCH = { path: 'main.yaml', readFile: (path) => FILES.get(path) };

const marked = (mark) => TEMPLATE.split('\n').map(mark).join('\n');
const PASTES = [
  `Try this:\n\`\`\`yaml\n${TEMPLATE}\`\`\`\nThanks`,
  `cat > a.yaml <<'EOF'\n${TEMPLATE}EOF\n`,
  `--- /dev/null\n+++ b/a.yaml\n@@ -0,0 +1,21 @@\n${marked((line) => `+${line}`)}`,
  marked((line) => `> ${line}`),
  marked((line, index) => `${String(index + 1).padStart(3)}  ${line}`),
  TEMPLATE.replace(/\s+/g, ' '),
];

function fuzz(name, seeds, [quick, long], examine) {
  test(name, { timeout: 600_000 }, async () => {
    const random = seededRandom(SEED);
    for (let trial = 0; trial < trials(quick, long); trial++) {
      const seed = random.pick(seeds);
      const text = corruptText(seed, random);
      try {
        await examine(text, seed);
      } catch (cause) {
        throw new Error(`Trial ${trial} fails on ${JSON.stringify(text)}`, { cause });
      }
    }
  });
}

function expectWithin(text, ranges) {
  expect(ranges.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length + 1))).toEqual(
    [],
  );
}

function nodesOf({ root }) {
  const nodes = [];
  visit(root, (node) => void nodes.push(node));
  return nodes;
}

fuzz(
  'YAML is read or refused at a place, with or without an earlier reading',
  [TEMPLATE, JSON_TEMPLATE],
  [200, 5000],
  (text, seed) => {
    const parsed = parse(text);
    expectWithin(text, parsed.ok ? nodesOf(parsed.document) : [parsed.fault]);
    const again = parse(text, parse(seed).document);
    expect(again.fault).toEqual(parsed.fault);
    expect(equal(again.document?.root.data, parsed.document?.root.data)).toBe(true);
  },
);

fuzz(
  'a JSON value is read as a JSON template is',
  [JSON_TEMPLATE, '[1, 1.0, -0, 1e3, 12345678901234567890]', '{"__proto__": [1, "2.0"]}'],
  [100, 5000],
  (text) => {
    const data = parseJson(text);
    if (data !== undefined) expect(equal([data], parse(`[${text}]`).document.root.data)).toBe(true);
  },
);

fuzz('any text has a sketch', [TEMPLATE, JSON_TEMPLATE, ...PASTES], [300, 10_000], (text) => {
  expectWithin(text, nodesOf(parseTolerant(text)));
});

fuzz(
  'clean-up says what it took, and leaves nothing for a second time',
  [TEMPLATE, ...PASTES],
  [150, 4000],
  (mangled) => {
    const text = mangled.replaceAll('\r', '');
    const cleaned = cleanPaste(text);
    expect(cleaned.text === text).toBe(cleaned.removed.length === 0);
    expect(cleanPaste(cleaned.text).text).toBe(cleaned.text);
    expect(findPasteProblem(cleaned.text)?.fix?.text).not.toBe(cleaned.text);
    recoverOutline(text);
  },
);

fuzz('a source builds to YAML, or stops with a reason', [SOURCE], [80, 2000], (text) => {
  const expansion = expand(text, LAUNCH, { a: 'b' });
  expectWithin(text, [sourceRange(expansion, { start: 0, end: expansion.text.length })]);
  const scales = [{ name: 'web', count: 3, skipped: [] }];
  const built = build(text, { ...LAUNCH, values: { a: 'b' }, scales });
  expect(built.ok ? parse(built.text).ok : built.reason !== '').toBe(true);
});

fuzz('any environment can be checked and applied', [ENVIRONMENT], [80, 2000], (text) => {
  const readFile = (path) => (path === 'env.yaml' ? text : FILES.get(path));
  const launch = { path: 'main.yaml', environments: ['env.yaml', 'env.yaml'], readFile };
  expectWithin(text, checkEnvironment(text, { ...launch, path: 'env.yaml' }));
  expectWithin(TEMPLATE, check(TEMPLATE, launch));
  readValues(text, 'env.yaml');
});

fuzz('what Heat printed leads only to files that there are', [PRINTED], [200, 5000], (printed) => {
  for (const { place } of locateFailures(printed, TEMPLATE, LAUNCH))
    expect([undefined, 'main.yaml', ...FILES.keys()]).toContain(place?.file);
});

fuzz('every feature answers for a damaged template', [TEMPLATE, SAMPLER, SOURCE], [12, 400], async (text) => {
  const features = featuresOf(text, { path: 'main.yaml', files: Object.fromEntries(FILES) }, 2);
  for (const ask of Object.values(features)) await ask();
  expectWithin(text, features.analyse().diagnostics);
});
