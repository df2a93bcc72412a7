import { describe, expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { changesOf, impactBetween, impactOn, withReplacements } from '../../testing/updates';

const stack = (resources, parameters = '') =>
  `${HEADER}parameters: {${parameters}}\nresources:\n${resources}\n`;
const afterEdit = (text, ...steps) => impactBetween(text, withReplacements(text, ...steps));
const SERVER = '{type: OS::Nova::Server, properties: {image: a, key_name: a}}';
const VOLUME = stack('  data: {type: OS::Cinder::Volume, properties: {size: 10}}');

describe('reasons', () => {
  const network = stack(
    `  subnet: {type: OS::Neutron::Subnet, properties: {network: lan, cidr: {get_param: range}}}
  port: {type: OS::Neutron::Port, properties: {network: lan, fixed_ips: [{subnet: {get_resource: subnet}}]}}`,
    'range: {type: string, default: 10.0.0.0/24}',
  );

  test('run from the edit to the resource', () => {
    expect(impactOn(afterEdit(network, ['10.0.0.0', '10.9.0.0']), 'port').reasons).toEqual([
      'the parameter range changed from 10.0.0.0/24 to 10.9.0.0/24, so subnet is replaced (cidr), so port is updated (fixed_ips[0].subnet)',
    ]);
  });

  test('never show the value of a hidden parameter', () => {
    const hidden = withReplacements(network, ['type: string', 'type: string, hidden: true']);
    expect(JSON.stringify(afterEdit(hidden, ['10.0.0.0', '10.9.0.0']))).not.toMatch(/10\.[09]\.0/);
    expect(JSON.stringify(afterEdit(hidden, ['{get_param: range}', '10.9.0.0/24']))).not.toContain('10.0.0');
  });

  test('name a file and a condition', () => {
    const text = `${stack(
      `  web: {type: OS::Nova::Server, properties: {user_data: {get_file: a.sh}}}
  spare: {type: OS::Nova::Server, condition: wanted}`,
      'stage: {type: string, default: live}',
    )}conditions: {wanted: {equals: [{get_param: stage}, live]}}`;
    const impact = impactBetween(
      { text, files: { 'a.sh': 'one' } },
      { text, files: { 'a.sh': 'two' }, parameters: { stage: 'test' } },
    );
    expect(impactOn(impact, 'web').reasons[0]).toMatch(/^a\.sh changed, so web is replaced/);
    expect(impactOn(impact, 'spare').reasons).toEqual([
      'the parameter stage changed from live to test, so the condition wanted is now false, so spare is deleted',
    ]);
  });

  test('stay short along a chain of a thousand replacements', () => {
    const links = Array.from(
      { length: 1000 },
      (_, index) =>
        `  r${index}: {type: OS::Heat::RandomString, properties: {salt: ${index < 999 ? `{get_resource: r${index + 1}}` : 'seed'}}}`,
    );
    const { change, reasons } = impactOn(afterEdit(stack(links.join('\n')), ['seed', 'other']), 'r0');
    expect(change).toBe('replaced');
    expect(reasons[0]).toMatch(/^salt changed from seed to other, .{0,250}so r0 is replaced \(salt\)$/);
  });
});

describe('data', () => {
  const withPolicy = (policy) => withReplacements(VOLUME, ['{type:', `{deletion_policy: ${policy}, type:`]);

  test('goes with a renamed volume', () => {
    expect(impactOn(afterEdit(VOLUME, ['data:', 'store:']), 'data')).toMatchObject({
      change: 'deleted',
      losses: ['All the data on it is lost.'],
      notes: [expect.stringContaining('rename to store')],
    });
  });

  test.each([
    ['Retain', 'stays in the cloud'],
    ['snapshot', 'saved as a backup'],
  ])('is saved by %s', (policy, note) => {
    expect(impactOn(impactBetween(withPolicy(policy), HEADER), 'data')).toMatchObject({
      change: 'deleted',
      losses: [],
      notes: [expect.stringContaining(note)],
    });
  });

  test('is not saved by a policy that comes with the replacement', () => {
    const after = withReplacements(withPolicy('Retain'), ['size: 10', 'size: 10, image: a']);
    expect(impactOn(impactBetween(VOLUME, after), 'data')).toMatchObject({
      losses: [expect.any(String)],
      notes: [expect.stringContaining('does not cover the old one')],
    });
  });

  test('goes in a rebuild, although the server stays', () => {
    expect(impactOn(afterEdit(stack(`  web: ${SERVER}`), ['image: a', 'image: b']), 'web')).toMatchObject({
      change: 'updated',
      losses: [expect.stringContaining('rebuilt')],
    });
  });
});

describe('the update fails for', () => {
  test.each([
    ['a volume that shrinks', ['size: 10', 'size: 9'], 'a volume cannot shrink'],
    ['a resource that becomes external', ['{type:', '{external_id: abc, type:'], 'external_id changed'],
  ])('%s', (_, step, why) => {
    const impact = afterEdit(VOLUME, step);
    expect(changesOf(impact)).toEqual({ data: 'fails' });
    expect(impact.failures).toEqual([expect.stringContaining(why)]);
  });

  test('no volume that shrinks as it is replaced', () => {
    const impact = afterEdit(VOLUME, ['size: 10', 'size: 9, availability_zone: b']);
    expect([changesOf(impact), impact.failures]).toEqual([{ data: 'replaced' }, []]);
  });

  test('a replacement that the environment forbids', () => {
    const files = { 'env.yaml': 'resource_registry: {resources: {"da*": {restricted_actions: replace}}}' };
    const failures = (step) =>
      impactBetween(VOLUME, { text: withReplacements(VOLUME, step), files, environments: ['env.yaml'] })
        .failures;
    expect(failures(['size: 10', 'size: 10, image: a'])).toEqual([
      expect.stringContaining('restricted_actions'),
    ]);
    expect(failures(['size: 10', 'size: 11'])).toEqual([]);
  });
});

test('an input with replace_on_change replaces its deployment, and another runs it again', () => {
  const text = stack(`  config:
    type: OS::Heat::SoftwareConfig
    properties: {inputs: [{name: a, replace_on_change: true}, {name: b}]}
  run:
    type: OS::Heat::SoftwareDeployment
    properties: {server: s, config: {get_resource: config}, input_values: {a: 1, b: 1}}`);
  expect(changesOf(afterEdit(text, ['a: 1', 'a: 2']))).toEqual({ run: 'replaced' });
  expect(impactOn(afterEdit(text, ['b: 1', 'b: 2']), 'run')).toMatchObject({
    change: 'updated',
    notes: ['It runs on its server again.'],
  });
});

test('a key pair’s ID is its name, so its replacement spares the server', () => {
  const text = stack(`  key: {type: OS::Nova::KeyPair, properties: {name: k, public_key: old}}
  web: {type: OS::Nova::Server, properties: {key_name: {get_resource: key}}}`);
  expect(changesOf(afterEdit(text, ['old', 'new']))).toEqual({ key: 'replaced' });
  expect(changesOf(afterEdit(text, ['name: k,', 'name: l,']))).toEqual({ key: 'replaced', web: 'replaced' });
});

describe('groups', () => {
  const group = (properties) =>
    stack(
      `  g: {type: OS::Heat::ResourceGroup, properties: {${properties}, resource_def: ${SERVER}}}
  runs: {type: OS::Heat::SoftwareDeploymentGroup, properties: {config: c, servers: {get_attr: [g, refs_map]}}}`,
      'n: {type: number}, m: {type: number}',
    );

  test('hand their members on to a deployment group', () => {
    expect(changesOf(afterEdit(group('count: 2'), ['count: 2', 'count: 1']))).toEqual({
      g: 'updated',
      'g/1': 'deleted',
      runs: 'updated',
      'runs/1': 'deleted',
    });
  });

  test('of unknown size have one member that stands for all', () => {
    const text = group('count: {get_param: n}');
    expect(changesOf(afterEdit(text, ['key_name: a', 'key_name: b']))).toMatchObject({
      g: 'updated',
      'g/*': 'replaced',
      'runs/*': 'replaced',
    });
    expect(changesOf(afterEdit(text, ['param: n', 'param: m']))).toMatchObject({
      g: 'unknown',
      runs: 'unknown',
    });
  });

  test('may lose any member that is named by its ID', () => {
    const impact = afterEdit(group('count: 2'), [
      'count: 2',
      'count: 2, removal_policies: [{resource_list: [ab12]}]',
    ]);
    expect(changesOf(impact)).toMatchObject({ g: 'unknown', runs: 'unknown' });
  });

  const scaling = (sizes) =>
    stack(`  g: {type: OS::Heat::AutoScalingGroup, properties: {${sizes}, resource: ${SERVER}}}`);

  test('that scale lose their oldest members, and keep their size when only the minimum falls', () => {
    const three = scaling('min_size: 3, max_size: 5');
    expect(changesOf(impactBetween(three, scaling('min_size: 1, max_size: 2')))).toEqual({
      g: 'updated',
      'g/0': 'deleted',
    });
    expect(changesOf(impactBetween(three, scaling('min_size: 1, max_size: 5')))).toEqual({ g: 'updated' });
  });

  test('that start empty may have members by now', () => {
    const impact = afterEdit(scaling('min_size: 0, max_size: 5'), ['key_name: a', 'key_name: b']);
    expect(changesOf(impact)).toEqual({ g: 'updated', 'g/*': 'replaced' });
  });
});

describe('nested stacks', () => {
  const child = `${stack(
    '  box: {type: OS::Nova::Server, properties: {key_name: {get_param: key}, security_groups: {get_param: groups}}}',
    'key: {type: string}, groups: {type: comma_delimited_list}',
  )}outputs: {OS::stack_id: {value: {get_resource: box}}}`;
  const text = stack(
    `  guard: {type: OS::Neutron::SecurityGroup}
  node: {type: child.yaml, properties: {key: {get_param: key}, groups: [{get_resource: guard}]}}
  run: {type: OS::Heat::SoftwareDeployment, properties: {server: {get_resource: node}}}`,
    'key: {type: string}',
  );
  const files = { 'child.yaml': child };
  const NODE_REPLACED = { node: 'updated', 'node/box': 'replaced', run: 'replaced' };

  test('are unchanged if all in them is', () => {
    expect(changesOf(impactBetween({ text, files }, { text, files }))).toEqual({});
  });

  test('take a change in and give one out', () => {
    const impact = impactBetween(
      { text, files },
      { text: withReplacements(text, ['guard', 'shield']), files },
    );
    expect(changesOf(impact)).toEqual({ guard: 'deleted', shield: 'added', ...NODE_REPLACED });
    expect(impactOn(impact, 'run').reasons[0]).toMatch(
      /shield is added, so node\/box is replaced.*, so run is replaced/,
    );
    expect(impactOn(impact, 'node').reasons).toContain('inside it, box is replaced');
  });

  test('change with their file', () => {
    const changed = { 'child.yaml': withReplacements(child, ['{key_name', '{config_drive: true, key_name']) };
    expect(changesOf(impactBetween({ text, files }, { text, files: changed }))).toEqual(NODE_REPLACED);
  });

  test('take their contents with them, unless they are retained', () => {
    const gone = (before) => impactOn(impactBetween({ text: before, files }, HEADER), 'node/box');
    expect(gone(text)).toMatchObject({ change: 'deleted', losses: [expect.any(String)] });
    expect(gone(withReplacements(text, ['node: {', 'node: {deletion_policy: Retain, '])).losses).toEqual([]);
  });

  test('that hold themselves, and cycles, come to an end', () => {
    const many = Array.from({ length: 60 }, (_, index) => `  r${index}: {type: self.yaml}`);
    const self = stack(many.join('\n'));
    const side = { text: self, files: { 'self.yaml': self } };
    expect(impactOn(impactBetween(side, side), 'r59').inside.at(-1)).toMatchObject({
      change: 'unknown',
      reasons: [[expect.stringContaining('limit')]],
    });
    const cycle = stack(`  a: {type: OS::Heat::Value, properties: {value: {get_attr: [b, value]}}}
  b: {type: OS::Heat::Value, properties: {value: [1, {get_attr: [a, value]}]}}`);
    expect(changesOf(afterEdit(cycle, ['[1,', '[2,'])).b).toBe('updated');
  });
});

test('a deployment runs again even if it is only written differently, and may then print something else', () => {
  const text = stack(`  run: {type: OS::Heat::SoftwareDeployment, properties: {server: s}}
  out: {type: OS::Heat::Value, properties: {value: {get_attr: [run, deploy_stdout]}}}`);
  const impact = afterEdit(text, ['server: s', 'server: s, actions: [CREATE, UPDATE]']);
  expect(changesOf(impact)).toEqual({ run: 'updated', out: 'unknown' });
});

test('a resource whose external_id is its own ID comes to an end', () => {
  const text = stack('  own: {type: OS::Nova::Server, external_id: {get_resource: own}}');
  expect(changesOf(impactBetween(text, text))).toEqual({});
});

describe('the cause that is named', () => {
  const reasonsFor = (before, after, name) =>
    impactOn(impactBetween({ text: stack(before) }, { text: stack(after) }), name).reasons.join('\n');
  const port = (properties) => `  port: {type: OS::Neutron::Port, properties: {${properties}}}`;
  const group = (name) => `  ${name}: {type: OS::Neutron::SecurityGroup}`;

  test('of a removed property is its removal, and not a resource that was added beside it', () => {
    const before = [port('network: n, qos_policy: {get_resource: old}'), group('old')];
    const after = [port('network: n, security_groups: [{get_resource: added}]'), group('added')];
    const reasons = reasonsFor(before.join('\n'), after.join('\n'), 'port').split('\n');
    expect(reasons.filter((reason) => reason.includes('qos_policy'))).toEqual([
      'qos_policy is no longer set, so port is updated',
    ]);
  });

  test('of a shorter list is the edit, and not a change to an item that stays', () => {
    const value = (text) => `  v: {type: OS::Heat::Value, properties: {value: ${text}}}`;
    const before = [value('a'), port('network: n, tags: [{get_attr: [v, value]}, x]')];
    const after = [value('b'), port('network: n, tags: [{get_attr: [v, value]}]')];
    expect(reasonsFor(before.join('\n'), after.join('\n'), 'port')).toBe('tags changed, so port is updated');
  });
});

test('a scaling group whose max_size falls may lose the members that scaling has added', () => {
  const group = (most) => ({
    text: stack(
      `  g: {type: OS::Heat::AutoScalingGroup, properties: {min_size: 1, max_size: ${most}, resource: {type: OS::Nova::Server}}}`,
    ),
  });
  expect(impactOn(impactBetween(group(5), group(2)), 'g')).toMatchObject({
    change: 'unknown',
    mayDestroy: true,
  });
  expect(impactOn(impactBetween(group(2), group(5)), 'g')).toMatchObject({
    change: 'updated',
    mayDestroy: false,
  });
});

test('the keys of a hidden map are not named when they are a member’s properties', () => {
  const side = (value) => ({
    text: `${HEADER}parameters: {all: {type: json, hidden: true, default: {s3cret: ${value}}}}
resources:
  g: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: OS::Nova::Server, properties: {get_param: all}}}}`,
  });
  const impact = impactBetween(side(1), side(2));
  expect(changesOf(impact)['g/0']).toBe('unknown');
  expect(JSON.stringify(impact)).not.toContain('s3cret');
});
