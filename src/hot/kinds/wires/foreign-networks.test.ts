import { expect, test } from 'vitest';
import { a, edited, offers, propertiesOf, ref, stack, wire } from '../../../testing/compose';

const TEXT = stack({
  overlay: a('OS::Contrail::VirtualNetwork'),
  fabric: a('Vendor::Fabric'),
  widget: a('Vendor::Widget'),
  range: a('subnet', 'network: <fabric>, cidr: 10.0.0.0/24'),
  nic: a('port'),
  web: a('server'),
  db: a('OS::Trove::Instance'),
});

test.each(['overlay', 'fabric'])('%s takes wires as a network', (network) => {
  expect(propertiesOf(edited(TEXT, wire(network, 'nic')), 'nic').network).toEqual(ref(network));
  expect(propertiesOf(edited(TEXT, wire('web', network)), 'web_port').network).toEqual(ref(network));
  expect(offers(TEXT, 'db', network)).toEqual([`Adds ${network} to db.networks`]);
});

test('a type that nothing uses as a network can only be waited for', () => {
  expect(offers(TEXT, 'web', 'widget')[0]).toBe('Makes web wait for widget');
});
