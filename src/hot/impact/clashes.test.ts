/** What real-updates.test.ts cannot show: wording, several files, unknown values and services that it has no cloud for. */
import { expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { impactBetween, impactOn, withReplacements } from '../../testing/updates';

const edited = (body, ...replacements) =>
  impactBetween(HEADER + body, HEADER + withReplacements(body, ...replacements));

const BOOTED = `parameters: {script: {type: string}}
resources:
  disk: {type: OS::Cinder::Volume, properties: {size: 1}}
  vm:
    type: OS::Nova::Server
    properties: {user_data: one, block_device_mapping_v2: [{volume_id: {get_resource: disk}}]}
`;

test('says where the update stops, and why', () => {
  const impact = edited(BOOTED, ['one', 'two']);
  expect(impact.failures).toEqual([
    'user_data changed from one to two, so vm is replaced (user_data_update_policy is REPLACE), so the update fails at vm (Heat creates the new one first, and disk is still attached to the old one).',
  ]);
  expect(impactOn(impact, 'vm')).toMatchObject({
    change: 'replaced',
    fails: true,
    reasons: [expect.stringContaining('the update fails')],
  });
});

test('a replacement that is not sure only may fail', () => {
  const impact = edited(BOOTED, ['one', '{get_param: script}']);
  expect(impact.failures).toEqual([]);
  expect(impactOn(impact, 'vm').notes).toContainEqual(expect.stringContaining('may fail'));
});

test('a volume may be attached twice if it says so', () => {
  const shared = withReplacements(BOOTED, ['size: 1', 'size: 1, multiattach: true']);
  expect(edited(shared, ['one', 'two']).failures).toEqual([]);
});

const PORT = `parameters: {address: {type: string, default: 10.0.0.9, hidden: true}}
resources:
  old: {type: OS::Neutron::Port, properties: {network: lan, fixed_ips: [{ip_address: {get_param: address}}]}}
`;

test('what is retained never lets go, and a hidden value is not named', () => {
  const impact = edited(withReplacements(PORT, ['Port,', 'Port, deletion_policy: Retain,']), [
    'old:',
    'new:',
  ]);
  expect(impact.failures).toEqual([expect.stringContaining('Retain, and old still has that fixed address')]);
  expect(JSON.stringify(impact)).not.toContain('10.0.0.9');
});

test('follows an address from one nested stack into another', () => {
  const root = (name) => ({
    files: { 'port.yaml': HEADER + PORT },
    text: `${HEADER}resources:\n  ${name}: {type: port.yaml}\n  user: {type: OS::Heat::None, depends_on: ${name}}\n`,
  });
  expect(impactBetween(root('a'), root('b')).failures).toEqual([
    expect.stringContaining('fails at b/old (Heat has to do this first, and a/old still has'),
  ]);
});

const thing = (type, properties) => `resources:\n  thing: {type: OS::${type}, properties: {${properties}}}\n`;
const ZONE = thing('Designate::Zone', 'name: a.org., type: PRIMARY');
const WWW = thing('Designate::RecordSet', 'zone: z, name: www, type: A');

test.each([
  [ZONE, [['PRIMARY', 'SECONDARY']], 1],
  [ZONE, [['a.org', 'b.org']], 0],
  [WWW, [['type: A', 'type: CNAME']], 1],
  [WWW, [['type: A', 'type: TXT']], 0],
  [WWW, [['www, type: A', 'web, type: CNAME']], 0],
  [thing('Keystone::Project', 'name: shop, parent: north'), [['north', 'south']], 1],
  [thing('Keystone::Role', 'name: shop, domain: north'), [['north', 'south']], 0],
])('%s with %j has %i failures', (body, replacements, count) => {
  expect(edited(body, ...replacements).failures).toHaveLength(count);
});
