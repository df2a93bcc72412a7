import { expect, test } from 'vitest';
import { a, edited, propertiesOf, ref, stack, wire } from '../../../../testing/compose';

function secondPort(network) {
  const text = stack({
    front: a('network'),
    back: a('network', network),
    doors: a('security-group'),
    nic: a('port', 'network: <front>, security_groups: [<doors>, default]'),
    web: a('server', 'networks: [{port: <nic>}]'),
  });
  return propertiesOf(edited(text, wire('web', 'back')), 'web_port');
}

test('a second port gets the security groups of the first', () => {
  expect(secondPort('')).toEqual({ network: ref('back'), security_groups: [ref('doors'), 'default'] });
});

test('it gets none on a network without port security', () => {
  expect(secondPort('port_security_enabled: false')).toEqual({ network: ref('back') });
});
