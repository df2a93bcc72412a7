import { describe, expect, test } from 'vitest';
import { cursorIn, showRanges } from '../testing/cursor';
import { HEADER, projectOf } from '../testing/project';
import { definitionsAt, referencesAt, renameTargetAt } from './navigate';

/** One file has the cursor, and every range that is expected stands in «». The first file is the root. */
function expectFinds(find, marked, environments = []) {
  const entries = Object.entries(marked);
  const unmarked = (text) => text.replace(/[«»]/g, '');
  const [file, withCursor] = entries.find(([, text]) => text.includes('¦'));
  const project = projectOf(
    Object.fromEntries(entries.map(([path, text]) => [path, unmarked(text).replace('¦', '')])),
    environments,
  );
  const found = find(project, file, cursorIn(unmarked(withCursor))[1]);
  for (const [path, text] of entries)
    expect(
      showRanges(
        project.files.get(path),
        found.filter((each) => each.file === path),
      ),
    ).toBe(text.replace('¦', ''));
}

test.each([
  'parameters: {«a»: {}}\nresources: {a: {}}\noutputs: {o: {value: {get_param: [a¦, k]}}}',
  'resources:\n  "«a b»": {}\n  c:\n    depends_on: [¦a b',
  'conditions: {«c»: true}\noutputs: {o: {value: {if: [c¦, c, c]}}}',
  'resources: {a: {}}\noutputs: {o: {value: a¦}}',
  'resources: {a: {}}\noutputs: {o: {value: {get_param: a¦}}}',
  'resources: {a: {}} # get_resource: a¦',
])('finds the definition in %j', (expected) => {
  expectFinds(definitionsAt, { 'stack.yaml': expected });
});

test.each([
  'resources:\n  «a¦»: {}\n  b: {depends_on: «a», metadata: {a: a, x: {get_attr: ["«a»", a]}}}',
  'parameter_groups: [{parameters: [«p»]}]\nparameters: {«p»: {}}\nconditions: {c: {get_param: «¦p»}}',
  'resources:\n  «a»: {}\n  b: {metadata: &m {get_resource: «¦a»}}\n  c: {metadata: *m}',
  'resources:\n  a: {depends_on: «gone¦»}\n  b: {depends_on: «gone»}',
])('finds the references in %j', (expected) => {
  expectFinds(referencesAt, { 'stack.yaml': expected });
});

describe('across files', () => {
  /** `‹size›` and `‹host›` stand at each use of that parameter and that output. */
  const FILES = {
    'stack.yaml': `${HEADER}parameters: {size: {type: number}}
resources:
  direct: {type: node.yaml, properties: {‹size›: {get_param: size}}}
  mapped: {type: My::Node, properties: {if: [true, {"‹size›": 1}, {}]}}
  group: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: node.yaml, properties: {‹size›: 1}}}}
  far: {type: OS::Heat::Stack, properties: {template: {get_file: node.yaml}, parameters: {‹size›: 1}}}
  other: {type: OS::Heat::None, properties: {size: 1}}
outputs:
  all: {value: [{get_attr: [direct, ‹host›]}, {get_attr: [group, resource.0.‹host›]}, {get_attr: [far, outputs, ‹host›]}]}
  not: {value: {get_attr: [other, host]}}
`,
    'node.yaml': `${HEADER}parameters: {‹size›: {type: number}}\noutputs: {‹host›: {value: {get_param: ‹size›}}}\n`,
    'env.yaml':
      'parameters: {size: 2}\nparameter_defaults: {‹size›: 3}\nresource_registry: {My::Node: node.yaml}\n',
  };
  const respelt = (change) =>
    Object.fromEntries(
      Object.entries(FILES).map(([path, text]) => [
        path,
        text.replace(/‹(\w+)›/g, (_, word) => change(word, path)),
      ]),
    );

  test.each([...[0, 1, 2, 3, 4, 5].map((use) => ['size', use]), ...[0, 1, 2, 3].map((use) => ['host', use])])(
    'all uses of %s are found from use %i',
    (name, cursor) => {
      let use = 0;
      expectFinds(
        referencesAt,
        respelt((word) => (word === name ? `«${use++ === cursor ? '¦' : ''}${word}»` : word)),
        ['env.yaml'],
      );
    },
  );

  const PLAIN = respelt((word) => word);
  const marking = (...changes) => ({
    ...PLAIN,
    ...Object.fromEntries(changes.map(([path, from, to]) => [path, PLAIN[path].replace(from, to)])),
  });
  const [IN_NODE, IN_ROOT] = ['node.yaml', 'stack.yaml'].map((path) => [path, 'size', '«size»']);

  test.each([
    ['a property', ['stack.yaml', '{size: {get', '{¦size: {get'], IN_NODE],
    ['an attribute', ['stack.yaml', '0.host', '0.ho¦st'], ['node.yaml', 'host', '«host»']],
    ['an environment’s parameter', ['env.yaml', 'size: 2', '¦size: 2'], IN_ROOT],
    ['an environment’s default', ['env.yaml', 'size: 3', '¦size: 3'], IN_ROOT, IN_NODE],
    ['a file’s name', ['stack.yaml', 'node.yaml', 'no¦de.yaml'], ['node.yaml', /^/, '«»']],
    ['a mapped type', ['stack.yaml', 'My::', 'My¦::'], ['node.yaml', /^/, '«»']],
  ])('%s leads to its definition', (_, ...changes) =>
    expectFinds(definitionsAt, marking(...changes), ['env.yaml']),
  );

  test('a default that two templates read is not renamed from the environment', () => {
    expect(
      renameTargetAt(projectOf(PLAIN, ['env.yaml']), 'env.yaml', PLAIN['env.yaml'].indexOf('size: 3')),
    ).toBe('size is a parameter of both stack.yaml and node.yaml. Rename it in one of those.');
  });
});
