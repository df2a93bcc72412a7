import { beforeEach, expect, test, vi } from 'vitest';
import { callServer } from '../../storage';
import { HEADER } from '../../testing/stacks';
import { setState } from '../state';
import { startTestStore } from '../testing';
import { impactBetween } from './impact';
import { compareWithQuotas } from './quota';
import { useWatch } from './watch';

startTestStore();

vi.mock('../../storage/server', async (original) => ({ ...(await original()), callServer: vi.fn() }));

const flavor = (name, vcpus) => ({ id: `id-${name}`, name, size: { vcpus, ramMb: vcpus * 2048 } });
setState({
  cloud: { name: 'lab', lists: { 'nova.flavor': { items: [flavor('small', 1), flavor('large', 4)] } } },
});

const servers = (count, properties = 'flavor: small') => ({
  content: {
    template: `${HEADER}parameters: {size: {type: string}}
resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: ${count}
      resource_def: {type: OS::Nova::Server, properties: {image: debian, networks: [{network: lan}], ${properties}}}`,
    files: {},
    environments: [],
    parameters: {},
  },
});

const withFreeVcpus = (free) =>
  callServer.mockResolvedValue({
    quotas: { servers: null, ramMb: null, ports: null, vcpus: { limit: 20, used: 20 - free } },
  });
const update = async (before, after) =>
  compareWithQuotas(after, { before, impact: await impactBetween(before, after) });
const FITS = { shortages: [], isComplete: true };

beforeEach(() => {
  withFreeVcpus(3);
  useWatch.setState({ resources: [] });
});

test('a create needs all that it builds, by flavors that are named or given by ID', async () => {
  expect(await compareWithQuotas(servers(3))).toEqual(FITS);
  expect((await compareWithQuotas(servers(2, 'flavor: id-large'))).shortages).toEqual([
    { isSure: true, text: 'It needs 8 vCPUs, but the project’s quota leaves room for 3 vCPUs.' },
  ]);
});

test('an update needs only what it adds', async () => {
  expect(await update(servers(10), servers(13))).toEqual(FITS);
  expect((await update(servers(2), servers(2, 'flavor: large'))).shortages).toMatchObject([
    { isSure: true, text: expect.stringMatching(/^It needs a further 6 vCPUs/) },
  ]);
});

test('a replacement needs room beside what it replaces', async () => {
  expect((await update(servers(4), servers(4, 'flavor: small, user_data: new'))).shortages).toMatchObject([
    { isSure: false, text: expect.stringMatching(/^It may need a further 4 vCPUs/) },
  ]);
});

test('what a failed stack never created is still needed', async () => {
  useWatch.setState({ resources: [{ resourcePath: ['web'], status: 'INIT_COMPLETE', inside: [] }] });
  expect((await update(servers(4), servers(4))).shortages).toMatchObject([{ isSure: true }]);
});

test('it is not said to fit if a flavor or a quota is not known', async () => {
  const unchecked = { shortages: [], isComplete: false };
  expect(await compareWithQuotas(servers(9, 'flavor: {get_param: size}'))).toEqual(unchecked);
  callServer.mockResolvedValue({ quotas: {} });
  expect(await compareWithQuotas(servers(1))).toEqual(unchecked);
  callServer.mockRejectedValue(new Error('Nova is away'));
  expect(await compareWithQuotas(servers(1))).toEqual(unchecked);
});
