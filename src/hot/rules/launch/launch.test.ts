import { describe, expect, test } from 'vitest';
import { a, stack } from '../../../testing/compose';
import { compare } from '../../../testing/incremental-analysis';
import { LAUNCH_FILES, REFUSED, RISKY, SOUND } from '../../../testing/launch-cases';
import { finds, fixes } from '../../../testing/rules';
import { FIREWALL, groupOf, LAN, server } from '../../../testing/sample-resources';
import { launchFor } from '../../analyse';
import { lint } from '../../lint';
import { LAUNCH_RULES } from '.';

const OPTIONS = { path: 'stack.yaml', files: LAUNCH_FILES };

const problemsIn = (text, options = OPTIONS) =>
  lint(text.replaceAll('‸', ''), launchFor(options)).filter(
    ({ rule, severity }) => severity === 'error' || LAUNCH_RULES.some(({ id }) => id === rule),
  );

describe.each([...Object.entries(REFUSED), ...Object.entries(RISKY)])('%s', (rule, cases) => {
  test.each(cases)('says "%s", and nothing else is reported', (words, resources) => {
    const text = stack(resources);
    expect(finds(rule, text, OPTIONS)[0].message).toContain(words);
    expect(problemsIn(text).map((each) => each.rule)).toEqual([rule]);
  });
});

test.each(SOUND)('sound stack %# is left alone', (resources) => {
  expect(problemsIn(stack(resources))).toEqual([]);
});

test('a value from an environment is followed into a nested file', () => {
  const files = {
    ...LAUNCH_FILES,
    'site.yaml': 'parameter_defaults: {address: 10.0.2.5}',
  };
  const text = stack({ ...LAN, host: a('pinned.yaml', 'net: <lan>', 'depends_on: lan_subnet') });
  expect(problemsIn(text, { ...OPTIONS, files, environments: ['site.yaml'] })).toMatchObject([
    { rule: 'fixed-address', origin: { file: 'pinned.yaml', line: 6 } },
  ]);
});

test('what is not known is not reported', () => {
  const parameters = { text: '{type: string}', data: '{type: json}', flag: '{type: boolean}' };
  const resources = {
    web: server('networks: $data, name: $text, tags: [$text]'),
    key: a('OS::Nova::KeyPair', 'name: $text, public_key: $text'),
    nic: a('port', 'network: $text, port_security_enabled: $flag, security_groups: [web]'),
    probe: a('health-monitor', 'pool: old, type: $text, url_path: /, delay: 5, timeout: 1, max_retries: 1'),
    rules: a('missing.yaml'),
    other: a('port', 'network: <rules>'),
  };
  expect(problemsIn(stack(resources, { parameters }))).toEqual([]);
});

test('an alarm is given the URL of a policy, not its ID', () => {
  const text = (action) =>
    stack({
      grow: a(
        'OS::Heat::ScalingPolicy',
        'auto_scaling_group_id: old, adjustment_type: change_in_capacity, scaling_adjustment: 1',
      ),
      busy: a('OS::Aodh::EventAlarm', `alarm_actions: [${action}]`),
    });
  fixes('wrong-id', text('‸<grow>'), text('{get_attr: [grow, signal_url]}'));
  finds('wrong-id', text("‸{list_join: ['', [trust+, <grow>]]}"));
  finds('wrong-id', text("{list_join: ['', [trust+, {get_attr: [grow, signal_url]}]]}"));
});

test('a wait that is added elsewhere while typing clears the warning', () => {
  const text = (keys) =>
    stack({
      ...LAN,
      pause: a('OS::Heat::None', '', keys),
      host: a('host.yaml', 'net: <lan>', 'depends_on: pause'),
    });
  const texts = [text(), text('depends_on: lan_subnet'), text()];
  expect(texts.map((each) => problemsIn(each).length)).toEqual([1, 0, 1]);
  expect(compare(texts.map((each) => ({ text: each, options: OPTIONS })))).toBe(2);
});

describe('fixes', () => {
  test('wrong-id reads the output of a nested template, or refers to a resource', () => {
    const text = (group) =>
      stack({
        ...FIREWALL,
        rules: a('firewall.yaml'),
        nic: a('port', `network: old, security_groups: [${group}]`),
      });
    fixes('wrong-id', text('‸<rules>'), text('{get_attr: [rules, group]}'), OPTIONS);
    fixes('wrong-id', text('‸firewall'), text('<firewall>'), OPTIONS);
  });

  test('missing-wait makes the group or nested template wait', () => {
    const host = (keys) => a('host.yaml', 'net: <lan>', keys);
    const waiting = 'depends_on: lan_subnet';
    fixes(
      'missing-wait',
      stack({ ...LAN, '‸host': host() }),
      stack({ ...LAN, host: host(waiting) }),
      OPTIONS,
    );
    const nodes = (mark, keys) => groupOf(server(`networks: [${mark}{network: <lan>}]`), keys);
    fixes('missing-wait', stack({ ...LAN, nodes: nodes('‸') }), stack({ ...LAN, nodes: nodes('', waiting) }));
  });

  test('host-bits clears them', () => {
    const text = (cidr) => stack({ range: a('subnet', `network: old, cidr: ${cidr}`) });
    fixes('host-bits', text('‸10.3.0.5/24'), text('10.3.0.0/24'));
  });
});
