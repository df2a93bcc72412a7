import { describe, expect, test } from 'vitest';
import { cursorIn } from '../testing/cursor';
import { NESTED_PROJECT } from '../testing/nested-project';
import { analyse, callerIn, stackFor } from './analyse';
import { disconnectAsDrawn, edit, reconnections } from './edits';
import { attributesOf, childField, nestedIn, propertiesField } from './forms';
import { buildGraph } from './graph';
import { memberOf } from './kinds';
import { completionsAt, hoverAt } from './language';
import { read } from './model';
import { launchForm, passedTo } from './preview';

const HEAD = 'heat_template_version: 2018-08-31\n';
const ROOT = NESTED_PROJECT['stack.yaml'];

function optionsFor(path, via?, changed = {}) {
  const { [path]: _, ...files } = { ...NESTED_PROJECT, ...changed };
  return { path, files, environments: ['env.yaml'], via: via && { root: 'stack.yaml', ...via } };
}

const analysed = (path, via?, changed = {}) =>
  analyse(changed[path] ?? NESTED_PROJECT[path], optionsFor(path, via, changed));
const nodeOf = ({ graph }, name) => graph.nodes.find((node) => node.name === name);
const chipsOf = (analysis, name) => nodeOf(analysis, name).chips.map(({ text }) => text);
const cablesOf = ({ graph }) => graph.edges.filter(({ kind }) => kind === 'attachment').map(({ id }) => id);

describe('a nested template’s card', () => {
  const root = analysed('stack.yaml');

  test('tells what it holds, through the registry and further down', () => {
    expect(nodeOf(root, 'gateway')).toMatchObject({ role: 'nested', file: 'lib/node.yaml' });
    expect(chipsOf(root, 'gateway')).toEqual(['server', 'port', 'volume']);
    expect(chipsOf(root, 'workers')).toEqual(['worker-%index%', 'server', 'port', 'volume']);
  });

  test('multiplies by counts, and leaves out what is not created', () => {
    const files = {
      'stack.yaml': `${HEAD}resources: {all: {type: all.yaml}}\n`,
      'all.yaml': ROOT.replace('  lan:\n', '  lan:\n    condition: false\n'),
    };
    expect(chipsOf(analysed('stack.yaml', undefined, files), 'all')).toEqual([
      '4 servers',
      '4 ports',
      '4 volumes',
    ]);
  });

  test('is wired to the networks that it is given, stand-ins too', () => {
    expect(cablesOf(root)).toEqual([
      'resource:workers -> resource:lan',
      'resource:gateway -> network:{"get_param":"uplink"}',
    ]);
  });

  test.each([
    ['{get_param: nets}', '[{network: a}, {port: p}]', ['port:"p"', 'network:"a"']],
    [
      '{repeat: {for_each: {N: {get_param: nets}}, template: {network: N}}}',
      '[a, b]',
      ['network:"a"', 'network:"b"'],
    ],
    ['[{network: {get_param: [nets, front]}}]', '{front: a, note: b}', ['network:"a"']],
    ['[{network: {if: [false, {get_param: nets}, x]}}]', 'a', []],
  ])('finds networks in %s', (used, passed, ends) => {
    const files = {
      'stack.yaml': `${HEAD}resources: {c: {type: c.yaml, properties: {nets: ${passed}}}}\n`,
      'c.yaml': `${HEAD}parameters: {nets: {type: json}}
resources: {s: {type: OS::Nova::Server, properties: {networks: ${used}}}}\n`,
    };
    expect(cablesOf(analysed('stack.yaml', undefined, files))).toEqual(
      ends.map((end) => `resource:c -> ${end}`),
    );
  });

  test('sees through a type that the registry maps to one of Heat’s', () => {
    const files = {
      'env.yaml': 'resource_registry: {My::Node: lib/node.yaml, My::Port: OS::Neutron::Port}',
      'lib/nic.yaml': NESTED_PROJECT['lib/nic.yaml'].replace('OS::Neutron::Port', 'My::Port'),
    };
    expect(cablesOf(analysed('stack.yaml', undefined, files))).toEqual(cablesOf(root));
  });

  test('has wires that can be moved and removed', () => {
    const draw = (template) => buildGraph(stackFor(template, optionsFor('stack.yaml')));
    const [, wire] = cablesOf(root);
    const { plans } = reconnections(
      read(ROOT).template,
      wire,
      { resource: 'gateway' },
      { resource: 'lan' },
      draw,
    );
    expect(edit(ROOT, plans[0].intent).text).toBe(ROOT.replace('{get_param: uplink}', '{get_resource: lan}'));
    expect(edit(ROOT, disconnectAsDrawn(draw, [wire])).text).toBe(
      ROOT.replace(/.*{get_param: uplink}\n/, ''),
    );
  });

  test('comes to an end for a template that uses itself', () => {
    const loop = `${HEAD}resources: {a: {type: loop.yaml}, b: {type: loop.yaml}}\n`;
    expect(
      chipsOf(analysed('stack.yaml', undefined, { 'stack.yaml': loop, 'loop.yaml': loop }), 'a'),
    ).toEqual(['32 nested templates']);
  });
});

describe('inside a nested template', () => {
  const worker = { resourcePath: ['workers', '2'], parameters: { flavor: 'm1.tried' } };

  test('the values are the member’s, the root’s tried ones and the environment’s', () => {
    const inside = analysed('lib/node.yaml', worker);
    expect(nodeOf(inside, 'server').subtitle).toBe('Server · worker-2');
    expect(chipsOf(inside, 'server')).toEqual(['debian-12', 'm1.tried']);
    const [text, offset] = cursorIn(
      NESTED_PROJECT['lib/node.yaml'].replace('get_param: size', 'get_param: si¦ze'),
    );
    expect(hoverAt(text, offset, optionsFor('lib/node.yaml', worker)).markdown).toContain('m1.tried');
  });

  test('the form says where each value comes from, and keeps secrets', () => {
    const { template } = read(NESTED_PROJECT['lib/node.yaml']);
    const options = optionsFor('lib/node.yaml', worker);
    const [stack, caller] = [stackFor(template, options), callerIn(options)];
    expect(launchForm(template)[0].fields.map((field) => passedTo(stack, caller, field))).toEqual([
      { source: 'caller', text: 'worker-2', isSecret: false },
      { source: 'caller', text: 'm1.tried', isSecret: false, call: '$flavor' },
      { source: 'caller', isSecret: true, call: '$password' },
      { source: 'caller', isSecret: false, call: 'lan' },
      { source: 'environment', text: 'debian-12', isSecret: false },
      { source: 'default', text: '10', isSecret: false },
    ]);
  });

  test('the way there is the given path, or else the nearest', () => {
    const way = (via) =>
      analysed('lib/nic.yaml', via).via.crumbs.map(({ resourcePath, members }) => [resourcePath, members]);
    expect(way({ resourcePath: ['workers', '1', 'nic'] })).toEqual([
      [
        ['workers', '1'],
        ['0', '1', '2'],
      ],
      [['workers', '1', 'nic'], undefined],
    ]);
    expect(way({ resourcePath: ['gone'] }).at(-1)).toEqual([['gateway', 'nic'], undefined]);
  });

  test('a file that the root does not reach, or a root that is broken, leaves it on its own', () => {
    for (const root of [HEAD, `${HEAD}resources: [`])
      expect(analysed('lib/node.yaml', {}, { 'stack.yaml': root }).via).toBeUndefined();
  });
});

describe('a mapped template, alone or in a group,', () => {
  const options = optionsFor('stack.yaml');

  test('has a form of its parameters, with the environment’s defaults, and its outputs as attributes', () => {
    const { template } = read(ROOT);
    const byName = 'resource_registry: {resources: {workers: {"0": {My::Node: lib/nic.yaml}}}}';
    const [general, special] = [options, optionsFor('stack.yaml', undefined, { 'env.yaml': byName })].map(
      (each) => nestedIn(stackFor(template, each)),
    );
    const workers = template.resources.get('workers');
    for (const definition of [template.resources.get('gateway'), memberOf(workers)]) {
      const form = propertiesField(template, definition, general);
      expect(childField(form, 'size').schema.required).toBe(true);
      expect(childField(form, 'image').schema).toMatchObject({ default: 'debian-12' });
      expect(childField(form, 'image').schema.required).toBeUndefined();
    }
    expect(attributesOf(template, workers, general).map(({ name }) => name)).toContain('address');
    expect([...special(memberOf(workers)).parameters.keys()]).toEqual(['network']);
    expect(special(template.resources.get('gateway'))).toBeUndefined();
  });

  test.each([
    ['      name: gateway', '      di¦', 'disk'],
    ['          name: worker-%index%', '          di¦', 'disk'],
    ['[workers, address]', '[workers, ¦]', 'address'],
    ['[workers, address]', '[gateway, ¦]', 'address'],
  ])('is completed at %s', (old, typed, label) => {
    const offered = completionsAt(...cursorIn(ROOT.replace(old, typed)), 'asked', options);
    expect(offered.map((completion) => completion.label)).toContain(label);
  });

  test.each([
    ['      token: none', '      tokn: none', 'unknown-property'],
    ['      size: m1.large\n', '', 'missing-property'],
    ['          size:', '          sise:', 'unknown-property'],
    ['[workers, address]', '[workers, adress]', 'unknown-attribute'],
    ['[workers, address]', '[gateway, adress]', 'unknown-attribute'],
  ])('is checked at %s', (old, typed, rule) => {
    const rules = (text) => analyse(text, options).diagnostics.map((diagnostic) => diagnostic.rule);
    expect(rules(ROOT)).not.toContain(rule);
    expect(rules(ROOT.replace(old, typed))).toContain(rule);
  });
});
