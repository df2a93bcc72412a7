import { expect, test } from 'vitest';
import { FakeCloud, failureModes, faultOf } from '../../../testing/fake-cloud';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const named = (name) => ({ id: `id-${name}`, name });

test.each([
  ['flavors', 'flavors', named],
  ['images', 'images', named],
  ['keyPairs', 'keypairs', (name) => ({ keypair: { name } })],
  ['networks', 'networks', named],
  ['subnets', 'subnets', named],
  ['securityGroups', 'security_groups', named],
  ['volumeTypes', 'volume_types', named],
  ['zones', 'availabilityZoneInfo', (zoneName) => ({ zoneName })],
  ['resourceTypes', 'resource_types', (name) => name],
])('all pages of %s are read from the endpoint in the catalog', async (kind, field, item) => {
  const cloud = await FakeCloud.start();
  cloud.lists[field] = NAMES.map(item);
  const { facts } = await cloud.relay()('cloud/facts', { kind });
  expect(facts.map(({ name }) => name)).toEqual(NAMES);
});

test('so are those of the stacks, with their times in UTC', async () => {
  const cloud = await FakeCloud.start();
  for (const name of NAMES) cloud.addStack(name);
  const { stacks } = await cloud.relay()('stack/list');
  expect(stacks.map(({ name }) => name)).toEqual(NAMES);
  expect(stacks[0]).toMatchObject({ created: '2024-05-01T10:00:00Z', updated: null });
});

test('a flavor tells its size, and what has no name goes by its ID', async () => {
  const cloud = await FakeCloud.start();
  cloud.lists.flavors = [{ id: '7', name: null, vcpus: 2, ram: 1536, disk: 0 }];
  expect(await cloud.relay()('cloud/facts', { kind: 'flavors' })).toEqual({
    facts: [{ id: '7', name: '7', detail: '2 vCPU, 1.5 GB RAM', size: { vcpus: 2, ramMb: 1536 } }],
  });
});

test('a missing service or a refused call costs only its own list', async () => {
  const cloud = await FakeCloud.start();
  delete cloud.services.volumev3;
  cloud.failRequests(
    /security-groups/,
    failureModes.status(403, { NeutronError: { message: 'Not by policy.' } }),
  );
  const call = cloud.relay();
  const facts = (kind) => call('cloud/facts', { kind });
  expect(await faultOf(facts('volumeTypes'))).toEqual({
    kind: 'missing',
    message: "The cloud's catalog has no Cinder in north.",
  });
  expect(await faultOf(facts('securityGroups'))).toEqual({
    kind: 'forbidden',
    message: 'Neutron does not allow this: Not by policy.',
  });
  expect(await facts('networks')).toEqual({ facts: [] });
});

test('pages that lead in a circle are a fault, and no short list', async () => {
  const cloud = await FakeCloud.start();
  cloud.failRequests(
    /images/,
    failureModes.status(200, { images: [named('a')], next: '/v2/images?marker=id-a' }),
  );
  expect((await faultOf(cloud.relay()('cloud/facts', { kind: 'images' }))).message).toMatch(
    /does not come to an end/,
  );
});
