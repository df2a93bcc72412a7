import { describe, expect, test } from 'vitest';
import { filesIn } from '../../../testing/project';
import { SCALE, SEED, seededRandom } from '../../../testing/random';
import { HEADER } from '../../../testing/stacks';
import {
  answerIn,
  floatingIp,
  fromGroup,
  group,
  groups,
  network,
  router,
  server,
  tcp,
} from '../../../testing/traffic';
import { check } from '../../check';
import { read } from '../../model';
import { networkOf } from '../../network';
import { Stack } from '../../stack';
import { devicesIn, flowsIn } from '../../traffic';
import { allow } from './allow';
import { revoke } from './revoke';

const launchOf = (files) => ({
  path: 'stack.yaml',
  environments: 'env/prod.yaml' in files ? ['env/prod.yaml'] : [],
  readFile: (path) => files[path],
});
const stackOf = (files) => Stack.root(read(files['stack.yaml']).template, launchOf(files));

function allowed(files, words) {
  const [from, to, ports] = words.split(' ');
  const result = allow(stackOf(files), files['stack.yaml'], { from, to, ports });
  return result.ok ? { ...result, files: { ...files, ...Object.fromEntries(result.texts) } } : result;
}

const addedLines = (before, after) => after.split('\n').filter((line) => !before.split('\n').includes(line));
const SHOP = Object.fromEntries(filesIn('examples/shop'));
const LAN = network('lan', '10.0.0.0/24');
const single = (resources) => ({ 'stack.yaml': `${HEADER}resources:${LAN}${resources}\n` });

describe('allowing traffic', () => {
  test('adds one entry to the target’s group, by the source’s group', () => {
    const { files, sideEffects, texts } = allowed(SHOP, 'bastion web tcp/9100');
    expect([[...texts.keys()], sideEffects]).toEqual([['stack.yaml'], []]);
    expect(addedLines(SHOP['stack.yaml'], files['stack.yaml'])).toEqual([
      '        - protocol: tcp',
      '          port_range_min: 9100',
      '          port_range_max: 9100',
      '          remote_mode: remote_group_id',
      '          remote_group_id: {get_resource: bastion_rules}',
    ]);
  });

  test('uses a parameter that carries the group already', () => {
    const { files, texts } = allowed(SHOP, 'web db udp/53');
    expect([...texts.keys()]).toEqual(['db.yaml']);
    expect(files['db.yaml']).toContain('remote_group_id: {get_param: clients}');
  });

  test('writes a separate rule where an entry would make a cycle', () => {
    const { files } = allowed(SHOP, 'db web tcp/9000');
    expect(files['stack.yaml']).toContain('remote_group: {get_attr: [db, db_rules_id]}');
  });

  test('writes a separate rule for a group in CloudFormation’s form', () => {
    const aws = '\n  back: {type: AWS::EC2::SecurityGroup, properties: {GroupDescription: back}}';
    const { files } = allowed(single(aws + server('db', 'lan', groups('back'))), '10.0.0.0/24 db 5432');
    expect(files['stack.yaml']).toContain('security_group: {get_resource: back}');
    expect(answerIn(stackOf(files), '10.0.0.0/24 db tcp/5432').verdict).toBe('yes');
  });

  test('adds one group to ports that are written in one place, and says what else that allows', () => {
    const host = (name, index) => `
  ${name}: {type: OS::Nova::Server, properties: {networks: [{port: {get_attr: [ports, refs, ${index}]}}]}}`;
    const ports = `
  ports:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def: {type: OS::Neutron::Port, properties: {network: {get_resource: lan}, security_groups: []}}`;
    const { label, sideEffects } = allowed(single(ports + host('a', 0) + host('b', 1)), 'a b 5432');
    expect(label).toBe('Allows tcp 5432 from a to b, and adds a_security_group');
    expect(sideEffects).toEqual(['It also allows b to a on tcp 5432.']);
  });

  test('makes groups for servers that have none, and keeps default on them', () => {
    const { files, label } = allowed(
      single(
        server('web', 'lan') +
          server('db', 'lan', groups('shared')) +
          group('shared') +
          server('other', 'lan', groups('shared')),
      ),
      'web db 5432',
    );
    expect(label).toBe('Allows tcp 5432 from web to db, and adds web_security_group and db_security_group');
    expect(files['stack.yaml']).toContain('security_groups: [default, {get_resource: web_security_group}]');
    expect(answerIn(stackOf(files), 'web other 5432').verdict).toBe('no');
  });

  test('does not let everything out of a server that had egress rules', () => {
    const locked =
      group('locked', tcp(53, 'direction: egress')) +
      server('web', 'lan', groups('locked')) +
      server('twin', 'lan', groups('locked'));
    const { files, sideEffects } = allowed(
      single(locked + router('edge', ['lan']) + server('db', 'lan')),
      'web db 5432',
    );
    const verdicts = ['web db 5432', 'web internet 443', 'twin db 5432'].map(
      (words) => answerIn(stackOf(files), words).verdict,
    );
    expect([verdicts, sideEffects]).toEqual([['yes', 'no', 'no'], []]);
  });

  test('says what else a range lets in', () => {
    expect(allowed(SHOP, 'internet bastion 443').sideEffects).toContain(
      'It also allows db/server to bastion on tcp 443.',
    );
  });

  test('changes nothing if it is allowed already, and refuses what no rule can allow', () => {
    expect(allowed(SHOP, 'web db 5432').texts.size).toBe(0);
    expect(allowed(SHOP, 'internet db 22').reason).toBe(
      'No rule can allow that. db/server has no floating IP, and is on no external network.',
    );
  });
});

describe('revoking', () => {
  const rulesOf = (files, from, to) =>
    flowsIn(networkOf(stackOf(files)))
      .filter((flow) => flow.from.path === from && flow.to.path === to)
      .flatMap(({ permits }) => permits.map(({ source }) => source));

  test('removes entries, and lists all that they allowed', () => {
    const result = revoke(stackOf(SHOP), SHOP['stack.yaml'], rulesOf(SHOP, 'bastion', 'web/*/server'));
    expect(
      addedLines(result.texts.get('stack.yaml'), SHOP['stack.yaml']).filter((line) =>
        line.includes('protocol'),
      ),
    ).toHaveLength(2);
    expect(result.sideEffects).toContain('It stops shop_lb to web/*/server on tcp 8080.');
  });

  test('removes a rule that is a resource of a nested file', () => {
    const result = revoke(stackOf(SHOP), SHOP['stack.yaml'], rulesOf(SHOP, 'web/*/server', 'db/server'));
    expect(result.texts.get('db.yaml')).not.toContain('from_clients');
    expect(result.sideEffects).toEqual(['It stops web/*/server to db/server on tcp 5432.']);
  });
});

/** Servers with and without ports, alone, in groups and in files that several resources use. */
function randomProject({ pick, chance, several }) {
  const names = ['g0', 'g1', 'g2'];
  const rule = (own) =>
    tcp(
      pick([22, 80]),
      pick([
        '',
        'remote_ip_prefix: 10.0.0.0/24',
        'direction: egress',
        own === 'g0' ? 'remote_mode: remote_group_id' : fromGroup('g0'),
      ]),
    );
  const someGroups = () => pick(['', '', groups(pick(names)), groups('g0', 'g2'), 'security_groups: []']);
  const on = () => `{get_resource: ${pick(['lan', 'far'])}}`;
  const nested = () => {
    const file = pick(['plain', 'listed', 'own']);
    return `{type: ${file}.yaml, properties: {net: ${on()}${file === 'listed' ? `, sgs: [{get_resource: ${pick(names)}}]` : ''}}}`;
  };
  const hosts = ['a', 'b', 'c', 'd'].map((name) =>
    pick([
      () => server(name, pick(['lan', 'far']), someGroups()) + (chance(0.4) ? floatingIp(name) : ''),
      () =>
        `\n  ${name}: {type: OS::Nova::Server, properties: {image: debian, flavor: small, networks: [{network: ${on()}}]}}`,
      () => `\n  ${name}: ${nested()}`,
      () => `\n  ${name}: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: ${nested()}}}`,
    ])(),
  );
  const child = (parameters, more, resources = '') => `${HEADER}parameters:
  net: {type: string}${parameters}
resources:${resources}
  box:
    type: OS::Nova::Server
    properties:
      image: debian
      flavor: small
      networks: [{network: {get_param: net}}]${more}
`;
  return {
    ...single(
      network('far', '10.0.1.0/24') +
        router('edge', ['lan', 'far']) +
        names.map((name) => group(name, ...several(2, () => rule(name)))).join('') +
        hosts.join(''),
    ),
    'plain.yaml': child('', ''),
    'listed.yaml': child(
      '\n  sgs: {type: comma_delimited_list}',
      '\n      security_groups: {get_param: sgs}',
    ),
    'own.yaml': child('', '\n      security_groups: [{get_resource: own}]', group('own', tcp(22))),
  };
}

test('after allow the verdict is yes, nothing is lost, and any other new flow was announced', () => {
  const random = seededRandom(SEED);
  const PORTS = ['tcp/22', 'tcp/80', 'tcp/5432'];
  let made = 0;
  for (let trial = 0; trial < 25 * SCALE; trial++) {
    let files = randomProject(random);
    for (let step = 0; step < 2; step++) {
      const before = stackOf(files);
      const [from, to, ports] = [
        random.pick(['a', 'b', 'c', 'd', 'internet']),
        random.pick(['a', 'b', 'c', 'd']),
        random.pick(PORTS),
      ];
      const result = allowed(files, `${from} ${to} ${ports}`);
      const context = `${from} ${to} ${ports} in\n${files['stack.yaml']}`;
      if (!result.ok) {
        expect(result.reason, context).toMatch(/has no floating IP|Name two different ends/);
        continue;
      }
      made++;
      files = result.files;
      const after = stackOf(files);
      expect(answerIn(after, `${from} ${to} ${ports}`).verdict, context).toBe('yes');
      expect(
        check(files['stack.yaml'], launchOf(files)).filter(({ severity }) => severity === 'error'),
        context,
      ).toEqual([]);

      const ends = ['internet', ...devicesIn(networkOf(before)).map(({ key }) => key)];
      const isNamed = (sentence, end) =>
        end === 'internet' ||
        [end, end.replace(/\/\d\//, '/*/')].some((name) => sentence.includes(` ${name} `));
      for (const [a, b, probe] of ends.flatMap((x) =>
        ends.flatMap((y) => (x === y ? [] : PORTS.map((port) => [x, y, port]))),
      )) {
        const [was, is] = [before, after].map(
          (stack) => answerIn(stack, `${a} ${b} ${probe}`).verdict === 'yes',
        );
        const isAskedFor = a.split('/')[0] === from && b.split('/')[0] === to && probe === ports;
        const isAnnounced = result.sideEffects.some(
          (sentence) => isNamed(sentence, a) && isNamed(sentence, b),
        );
        expect(is === was || (is && (isAskedFor || isAnnounced)), `${a} ${b} ${probe} after ${context}`).toBe(
          true,
        );
      }
    }
  }
  expect(made).toBeGreaterThan(25 * SCALE);
});
