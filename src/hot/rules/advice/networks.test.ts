import { describe, expect, test } from 'vitest';
import { a, stack } from '../../../testing/compose';
import { finds, fixes } from '../../../testing/rules';
import { EDGE, FIREWALL, server } from '../../../testing/sample-resources';

const OPEN = {
  parameters: { open: '{type: string}' },
  conditions: { maybe: '{equals: [{get_param: open}, a]}' },
};
const rules = (...list) => stack({ firewall: a('security-group', `rules: [{${list.join('}, {')}}]`) }, OPEN);
const ports = (min, max) => `port_range_min: ${min}, port_range_max: ${max}`;

test('port-replaced-always removes the policy', () => {
  const port = (more) => stack({ ...EDGE, nic: a('port', `network: lan${more}`) });
  fixes('port-replaced-always', port(', replacement_policy: ‸REPLACE_ALWAYS'), port(''));
  finds('port-replaced-always', port(', replacement_policy: AUTO'));
});

describe('ignored-remote', () => {
  test('adds the mode', () => {
    fixes(
      'ignored-remote',
      rules('‸remote_group_id: web'),
      rules('remote_group_id: web, remote_mode: remote_group_id'),
    );
  });

  test('marks the loser of two sources, and leaves the choice to the author', () => {
    const found = finds(
      'ignored-remote',
      rules(
        'remote_ip_prefix: 10.0.0.0/8, ‸remote_group_id: web',
        '‸remote_ip_prefix: 10.0.0.0/8, remote_mode: remote_group_id',
        'remote_mode: $open, remote_group_id: web',
      ),
    );
    expect(found.map(({ fix }) => fix)).toEqual([undefined, undefined]);
  });
});

test('open-ssh marks any rule that lets everyone reach port 22', () => {
  const ssh = `protocol: tcp, ${ports(22, 22)}`;
  const text = rules(
    `${ssh}, remote_ip_prefix: ‸0.0.0.0/0`,
    `protocol: tcp, ${ports(1, 1024)}, ethertype: IPv6, remote_ip_prefix: ‸'::/0'`,
    `${ssh}, remote_ip_prefix: 10.0.0.0/8`,
    `${ssh}, remote_ip_prefix: $open`,
    `${ssh}, remote_mode: remote_group_id`,
    `${ssh}, direction: egress`,
    `protocol: udp, ${ports(22, 22)}`,
  );
  finds('open-ssh', text);
  finds('open-ssh', rules(ssh).replace('[{protocol', '[‸{protocol'));
});

describe('unattached-security-group', () => {
  const UNUSED = { '‸firewall': a('security-group') };

  test('its own rules and a depends_on do not attach it', () => {
    const rule = a('security-rule', 'security_group: <firewall>');
    const found = finds(
      'unattached-security-group',
      stack({ ...UNUSED, rule, web: server('', 'depends_on: firewall') }),
    );
    expect(found[0].severity).toBe('warning');
  });

  test('is a hint in a template that has no hosts', () => {
    expect(finds('unattached-security-group', stack(UNUSED))[0].severity).toBe('hint');
  });

  test.each([
    [{ ...FIREWALL, nic: a('port', 'network: lan, security_groups: [<firewall>]') }],
    [{ ...FIREWALL, node: a('node.yaml', 'group: <firewall>') }],
    [{ ...FIREWALL, web: server() }, { outputs: { id: '{value: {get_resource: firewall}}' } }],
    [{ firewall: a('security-group', 'name: web'), web: server('security_groups: [web]') }],
    [{ firewall: a('security-group', 'name: web'), web: server('security_groups: [$open]') }, OPEN],
    [{ firewall: a('security-group', 'name: $open'), web: server('security_groups: [$open]') }, OPEN],
  ])('leaves %j', (resources, sections = {}) => {
    finds('unattached-security-group', stack(resources, sections));
  });
});
