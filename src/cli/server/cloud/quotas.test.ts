import { expect, test } from 'vitest';
import { FakeCloud, failureModes } from '../../../testing/fake-cloud';

test('a quota is a limit with its use, null if it has no limit, and absent if its service fails', async () => {
  const cloud = await FakeCloud.start();
  cloud.services['load-balancer'] = '/octavia';
  cloud.failRequests(/volume/, failureModes.status(503));
  cloud.documents = {
    '/v2.1/limits': { limits: { absolute: { maxTotalCores: 20, totalCoresUsed: 3, maxTotalRAMSize: -1 } } },
    '/quotas/p1/details': { quota: { floatingip: { limit: 0, used: 0 } } },
    '/lbaas/quotas/p1': { quota: { load_balancer: 2 } },
    '/lbaas/loadbalancers': { loadbalancers: [{ id: 'one' }] },
  };
  expect((await cloud.relay()('cloud/quotas')).quotas).toEqual({
    vcpus: { limit: 20, used: 3 },
    ramMb: null,
    floatingIps: { limit: 0, used: 0 },
    loadBalancers: { limit: 2, used: 1 },
  });
});
