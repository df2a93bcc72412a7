import { expect, test } from 'vitest';
import { FakeCloud, failureModes } from '../../../testing/fake-cloud';

const subnet = (id) => ({ id, network_id: `${id}-net`, gateway_ip: '10.0.0.1' });
const network = (id, more = {}) => ({ id: `${id}-net`, tenant_id: 'p1', subnets: [id], ...more });
const routerPort = (device_id, subnet_id, ip_address = '10.0.0.1') => ({
  id: subnet_id,
  device_id,
  fixed_ips: [{ subnet_id, ip_address }],
});

test('all routers of a subnet are known only if the project can see them, each as its gateway', async () => {
  const cloud = await FakeCloud.start();
  Object.assign(cloud.lists, {
    networks: [
      ...['routed', 'alone', 'foreign-router', 'side-door'].map((id) => network(id)),
      network('lent', { tenant_id: 'p2' }),
      network('hidden', { tenant_id: 'p2', 'router:external': true }),
    ],
    subnets: ['routed', 'alone', 'foreign-router', 'side-door', 'lent'].map(subnet),
    routers: [{ id: 'r1' }],
    ports: [
      routerPort('r1', 'routed'),
      routerPort('r2', 'foreign-router'),
      routerPort('r1', 'side-door', '10.0.0.9'),
    ],
  });
  const { networks, subnets, routers } = await cloud.relay()('cloud/networking');
  expect(subnets.filter((each) => !each.hasUnseenRouters).map(({ id }) => id)).toEqual(['routed', 'alone']);
  expect(networks.filter((each) => each.hasUnseenSubnets).map(({ id }) => id)).toEqual(['hidden-net']);
  expect(routers).toMatchObject([{ subnets: ['routed'], gateway: '' }]);
});

test('a cloud without routers still has its groups', async () => {
  const cloud = await FakeCloud.start();
  cloud.failRequests(/routers/, failureModes.status(404));
  const rule = { protocol: 'icmp', port_range_min: 0, port_range_max: null, remote_address_group_id: 'a1' };
  cloud.lists.security_groups = [{ id: 'g1', stateful: false, security_group_rules: [rule] }];
  expect((await cloud.relay()('cloud/networking')).securityGroups).toMatchObject([
    { isStateful: false, rules: [{ portMin: 0, portMax: null, hasAddressGroup: true }] },
  ]);
});
