import { describe, expect, test } from 'vitest';
import { a, add, edited, offers, propertiesOf, stack, templateOf, wire } from '../../../testing/compose';
import { askHeat, hasHeat } from '../../../testing/oracle';
import { BOUND, LAN, NIC, server, WEB } from '../../../testing/sample-resources';
import { check } from '../../check';
import { updateRulesOf } from '../updates';

const ZONE = { zone: a('dns-zone', 'name: example.org., email: me@example.org') };
const www = (type = 'A') => ({
  www: a('record-set', `zone: <zone>, name: www, type: ${type}, records: [192.0.2.1]`),
});
const UNBOUND = { ip: a('floating-ip', 'floating_network: public') };

/** Each: further resources, the one that is wired to `www`, and the arguments of the `get_attr` that it gets. */
const ADDRESSES = {
  'a floating IP': [UNBOUND, 'ip', ['ip', 'floating_ip_address']],
  'a server with a floating IP': [{ ...LAN, ...NIC, ...WEB, ...BOUND }, 'web', ['ip', 'floating_ip_address']],
  'a port with an associated floating IP': [
    { ...LAN, ...NIC, ...UNBOUND, link: a('floating-ip-association', 'floatingip_id: <ip>, port_id: <nic>') },
    'nic',
    ['ip', 'floating_ip_address'],
  ],
  'a server with a port': [{ ...LAN, ...NIC, ...WEB }, 'web', ['nic', 'fixed_ips', 0, 'ip_address']],
  'a server on a network': [
    { web: server('networks: [{network: office}]') },
    'web',
    ['web', 'networks', 'office', 0],
  ],
  'a server that names no network': [{ web: server() }, 'web', ['web', 'first_address']],
};
const wired = (resources, target) => edited(stack({ ...ZONE, ...www(), ...resources }), wire('www', target));

describe('a wire to a record set', () => {
  test.each(Object.entries(ADDRESSES))('from %s adds its address', (_, [resources, target, attribute]) => {
    expect(propertiesOf(wired(resources, target), 'www').records).toEqual([
      '192.0.2.1',
      { get_attr: attribute },
    ]);
  });

  test('offers a server’s floating IP first, and its fixed address second', () => {
    expect(offers(stack({ ...ZONE, ...www(), ...LAN, ...NIC, ...WEB, ...BOUND }), 'web', 'www')).toEqual([
      'Adds the address of ip to www.records',
      'Adds the fixed address of web to www.records',
    ]);
  });

  test('replaces the placeholders of a new record set', () => {
    const added = edited(stack({ ...ZONE, ...UNBOUND }), add('record-set'));
    const text = edited(added, wire('zone', 'record_set'), wire('ip', 'record_set'));
    expect(propertiesOf(text, 'record_set')).toEqual({
      name: { get_param: 'record_set_name' },
      type: 'A',
      zone: { get_resource: 'zone' },
      records: [{ get_attr: ['ip', 'floating_ip_address'] }],
    });
    expect([...templateOf(text).parameters.keys()]).toEqual(['record_set_name']);
  });

  test('is refused if a function chooses the server’s networks', () => {
    const web = server('networks: {repeat: {for_each: {NET: [a, b]}, template: {network: NET}}}');
    expect(offers(stack({ ...ZONE, ...www(), web }), 'web', 'www')).toMatch(/networks of web are computed/);
  });

  test('is refused if the address would not fit the type of the records', () => {
    expect(offers(stack({ ...ZONE, ...www('CNAME'), ...UNBOUND }), 'ip', 'www')).toMatch(
      /^Only a record set of type A/,
    );
    const six = a('subnet', 'network: <lan>, ip_version: 6, cidr: "fd00::/64"');
    expect(offers(stack({ ...ZONE, ...www(), ...LAN, six, ...NIC }), 'nic', 'www')).toMatch(/may be IPv6/);
  });
});

describe('an update', () => {
  const update = (before, changes) => ({
    before,
    after: { ...before, ...changes },
    differs: (x, y) => x !== y,
  });
  const recordSet = updateRulesOf('OS::Designate::RecordSet');
  const WWW = { zone: 'z', name: 'www', type: 'A', ttl: 60 };

  test('cannot remove a ttl', () => {
    expect(recordSet.onChange('ttl', update(WWW, { ttl: undefined })).note).toMatch(/keeps the old ttl/);
    expect(recordSet.onChange('ttl', update(WWW, { ttl: 30 }))).toBeUndefined();
  });
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('accepts each wire, and refuses just the zones that we refuse', () => {
    const zones = [
      'email: me@a.org',
      'ttl: 60',
      'type: SECONDARY',
      'type: SECONDARY, primaries: [192.0.2.9]',
    ];
    const texts = [
      ...zones.map((properties) => stack({ zone: a('dns-zone', `name: a.org., ${properties}`) })),
      ...Object.values(ADDRESSES).map(([resources, target]) => wired(resources, target)),
    ];
    const expected = texts.map((_, index) => index !== 1 && index !== 2);
    expect(askHeat(texts).map(({ create }) => create.valid)).toEqual(expected);
    expect(texts.map((text) => check(text).every(({ severity }) => severity !== 'error'))).toEqual(expected);
  });
});
