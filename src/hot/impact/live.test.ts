/** Edits to the types that need no cloud, each made for real on a running Heat as well as worked out here. */
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasHeatServer, startHeatServer } from '../../testing/heat-server';
import { HEADER } from '../../testing/stacks';
import { changesOf, impactBetween, withReplacements } from '../../testing/updates';

const thing = (properties) => `{type: OS::Heat::TestResource, properties: {${properties}}}`;
const group = (properties, member = 'value: a') =>
  `{type: OS::Heat::ResourceGroup, properties: {${properties}, resource_def: ${thing(member)}}}`;

const CHILD = `${HEADER}parameters:
  length: {type: number}
resources:
  word: {type: OS::Heat::RandomString, properties: {length: {get_param: length}}}
outputs:
  word: {value: {get_attr: [word, value]}}
`;

/**
 * Each edit has resources of its own, so that one stack and one update make them all. An edit is its resources, the
 * replacements in them, and what changes.
 */
const EDITS = [
  [
    { kept: thing('value: a'), reader: thing('value: {get_resource: kept}') },
    [['value: a', 'value: b']],
    { kept: 'updated' },
  ],
  [
    { gone: thing('value: a, update_replace: true'), user: thing('value: {get_resource: gone}') },
    [['value: a', 'value: b']],
    { gone: 'replaced', user: 'updated' },
  ],
  [
    {
      number: '{type: OS::Heat::Value, properties: {value: 8}}',
      random: '{type: OS::Heat::RandomString, properties: {length: {get_attr: [number, value]}}}',
    },
    [['value: 8', 'value: 9']],
    { number: 'updated', random: 'replaced' },
  ],
  [{ old_name: thing('') }, [['old_name', 'new_name']], { old_name: 'deleted', new_name: 'added' }],
  [{ spare: '{type: OS::Heat::None, condition: true}' }, [['true', 'false']], { spare: 'deleted' }],
  [
    {
      nest: '{type: child.yaml, properties: {length: 8}}',
      outside: thing('value: {get_attr: [nest, word]}'),
    },
    [['length: 8', 'length: 9']],
    { nest: 'updated', 'nest/word': 'replaced', outside: 'updated' },
  ],
  [{ moved: '{type: child.yaml, properties: {length: 8}}' }, [['child.yaml', 'copy.yaml']], {}],
  [
    { shrunk: group('count: 2'), refs: thing('value: {list_join: [" ", {get_attr: [shrunk, refs]}]}') },
    [['count: 2', 'count: 1']],
    { shrunk: 'updated', 'shrunk/1': 'deleted', refs: 'updated' },
  ],
  [
    { chosen: group('count: 2') },
    [['count: 2', 'count: 2, removal_policies: [{resource_list: [0, 2]}]']],
    { chosen: 'updated', 'chosen/0': 'deleted', 'chosen/2': 'added' },
  ],
  [
    { remembers: group('count: 1, removal_policies: [{resource_list: [0]}]') },
    [['[0]', '[]']],
    { remembers: 'updated' },
  ],
  [
    { indexed: group('count: 2', 'update_replace: true, value: n%index%') },
    [['n%index%', 'n0']],
    { indexed: 'updated', 'indexed/1': 'replaced' },
  ],
  [
    { variable: group('count: 1') },
    [['count: 1', 'count: 1, index_var: __i__']],
    { variable: 'replaced', 'variable/0': 'replaced' },
  ],
];

const linesOf = (resources) =>
  Object.entries(resources)
    .map(([name, body]) => `  ${name}: ${body}\n`)
    .join('');
const files = { 'child.yaml': CHILD, 'copy.yaml': CHILD };
const before = {
  files,
  text: `${HEADER}resources:\n${EDITS.map(([resources]) => linesOf(resources)).join('')}`,
};
const after = {
  files,
  text: `${HEADER}resources:\n${EDITS.map(([resources, steps]) => withReplacements(linesOf(resources), ...steps)).join('')}`,
};
const expected = Object.assign({}, ...EDITS.map(([, , changes]) => changes));

const FIXED = `${HEADER}parameters:\n  size: {type: number, default: 1, immutable: true}\n`;

test('works out each edit', () => {
  expect(changesOf(impactBetween(before, after))).toEqual(expected);
});

describe.skipIf(!hasHeatServer)('a running Heat', () => {
  let [server, heat] = [];
  beforeAll(async () => {
    server = await startHeatServer();
    heat = await server.logIn();
  });
  afterAll(() => server?.stop());

  async function settled(path, action) {
    for (;;) {
      const { stack_status, stack_status_reason } = (await heat('GET', `${path}?resolve_outputs=false`)).body
        .stack;
      if (stack_status === `${action}_COMPLETE`) return;
      if (stack_status.endsWith('FAILED')) throw new Error(stack_status_reason);
      await pause(1000);
    }
  }

  async function create(name, { text, files }) {
    const { body } = await heat('POST', '/stacks', { stack_name: name, template: text, files });
    if (!body.stack) throw new Error(JSON.stringify(body));
    const path = `/stacks/${name}/${body.stack.id}`;
    await settled(path, 'CREATE');
    return path;
  }

  /** By resource path. Heat has a row for each resource, and a replacement is a new row. */
  async function resourcesOf(path) {
    const { resources } = (await heat('GET', `${path}/resources?nested_depth=1`)).body;
    return new Map(
      resources.map((each) => [[each.parent_resource ?? [], each.resource_name].flat().join('/'), each]),
    );
  }

  test('does the same', async () => {
    const path = await create('edits', before);
    const old = await resourcesOf(path);
    expect(await heat('PUT', path, { template: after.text, files })).toMatchObject({ status: 202 });
    await settled(path, 'UPDATE');
    const now = await resourcesOf(path);

    const outcome = (name) => {
      if (!old.has(name) || !now.has(name)) return old.has(name) ? 'deleted' : 'added';
      if (old.get(name).physical_resource_id !== now.get(name).physical_resource_id) return 'replaced';
      return now.get(name).resource_status === 'UPDATE_COMPLETE' ? 'updated' : 'unchanged';
    };
    const outcomes = [...new Set([...old.keys(), ...now.keys()])].map((name) => [name, outcome(name)]);
    const changes = Object.fromEntries(outcomes.filter(([, change]) => change !== 'unchanged'));
    // Heat marks every nested stack as updated, even if nothing in it is.
    expect(changes).toEqual({ ...expected, moved: 'updated' });
  });

  test('refuses a new value for an immutable parameter', async () => {
    const parameters = { size: '2' };
    const answer = await heat('PUT', await create('fixed', { text: FIXED }), { template: FIXED, parameters });
    expect(answer.body.error.type).toBe('ImmutableParameterModified');
    expect(impactBetween(FIXED, { text: FIXED, parameters }).failures).toEqual([
      expect.stringContaining('immutable'),
    ]);
  });
});
