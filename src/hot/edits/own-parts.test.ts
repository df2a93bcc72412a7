import { expect, test } from 'vitest';
import { a, stack, templateOf } from '../../testing/compose';
import { ownParts } from '.';

const member = (address) => a('OS::Octavia::PoolMember', `address: {get_attr: [${address}]}`);
const WEB = {
  net: a('network'),
  web: a('server', 'networks: [{port: <nic>}]'),
  nic: a('port', 'network: <net>'),
  ip: a('floating-ip', 'port_id: <nic>'),
  by_port: member('nic, fixed_ips, 0, ip_address'),
  by_server: member('web, first_address'),
  db: a('server'),
  db_member: member('db, first_address'),
};
const partsOf = (more, names = ['web'], sections = {}) =>
  ownParts(templateOf(stack({ ...WEB, ...more }, sections)), names);

test('a server owns its port, floating IP and pool members, even if an output shows one', () => {
  const outputs = { address: '{value: {get_attr: [ip, floating_ip_address]}}' };
  expect(partsOf({}, ['web'], { outputs })).toEqual(['nic', 'ip', 'by_port', 'by_server']);
});

test('a floating IP goes with its association', () => {
  const more = {
    ip: a('floating-ip'),
    link: a('floating-ip-association', 'floatingip_id: <ip>, port_id: <nic>'),
  };
  expect(partsOf(more)).toEqual(['nic', 'link', 'ip', 'by_port', 'by_server']);
});

test('what another resource uses stays, and so does the port that it needs', () => {
  const record = a('OS::Heat::Value', 'value: {get_attr: [ip, floating_ip_address]}');
  expect(partsOf({ record })).toEqual(['by_server']);
});

test('only servers have parts, and what is being deleted is not offered again', () => {
  expect(partsOf({}, ['nic'])).toEqual([]);
  expect(partsOf({}, ['web', 'nic'])).toEqual(['ip', 'by_port', 'by_server']);
});
