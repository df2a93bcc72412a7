import { expect, test } from 'vitest';
import { FakeCloud, failureModes, faultOf } from '../../../testing/fake-cloud';

test.each([
  ['compute', '/compute/', 'flavors', '/compute/v2.1/flavors/detail'],
  ['orchestration', '/heat', 'resourceTypes', '/heat/v1/p1/resource_types'],
  ['volumev3', '/volume', 'volumeTypes', '/volume/v3/p1/types'],
  ['volumev3', '/volume/v3', 'volumeTypes', '/volume/v3/p1/types'],
  ['image', '/image/v2', 'images', '/image/v2/images'],
])('the API of %s is found from the endpoint %s', async (type, endpoint, kind, path) => {
  const cloud = await FakeCloud.start();
  cloud.services[type] = endpoint;
  expect(await cloud.relay()('cloud/facts', { kind })).toEqual({ facts: [] });
  expect(cloud.requests.at(-1).url.pathname).toBe(path);
});

test('versions are asked for until the service has answered, and then no more', async () => {
  const cloud = await FakeCloud.start();
  cloud.services.compute = '/compute';
  cloud.failRequests(/compute\/$/, failureModes.status(503), 1);
  const call = cloud.relay();
  for (const kind of ['flavors', 'zones']) await call('cloud/facts', { kind });
  expect(cloud.asked(/compute\/$/)).toHaveLength(2);
});

test('an endpoint that lists no versions is the API itself', async () => {
  const cloud = await FakeCloud.start();
  cloud.services.compute = '/nova';
  cloud.documents['/nova/flavors/detail'] = { flavors: [] };
  expect(await cloud.relay()('cloud/facts', { kind: 'flavors' })).toEqual({ facts: [] });
});

test('an override stands in for the catalog, under any name of its service', async () => {
  const cloud = await FakeCloud.start();
  const call = cloud.relay({
    orchestration_endpoint_override: `${cloud.url}/heat/v1/%(project_id)s`,
    block_storage_endpoint: `${cloud.url}/volume/v3/p1/`,
  });
  cloud.services = {};
  expect(await call('stack/list')).toEqual({ stacks: [] });
  expect(await call('cloud/facts', { kind: 'volumeTypes' })).toEqual({ facts: [] });
  expect((await faultOf(call('cloud/facts', { kind: 'flavors' }))).kind).toBe('missing');
});
