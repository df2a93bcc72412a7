import { expect, test } from 'vitest';
import { FakeCloud, faultOf } from '../../../testing/fake-cloud';

const CONTENT = { template: 'heat_template_version: rocky\n', files: {}, environments: [], parameters: {} };

/** An administrator in project p1, whose Heat lists every project's stacks whatever it is asked. */
async function administrator() {
  const cloud = await FakeCloud.start();
  cloud.roles = ['Admin'];
  const add = (name, project) =>
    cloud.addStack(name, {
      links: [{ rel: 'self', href: `http://heat.invalid/v1/${project}/stacks/${name}/id` }],
    });
  const theirs = add('theirs', 'p2');
  cloud.addStack('listed-with-project', { project: 'p2' });
  add('ours', 'p1');
  return { cloud, theirs, call: cloud.relay() };
}

test('the list has only the stacks of the project', async () => {
  const { cloud, call } = await administrator();
  expect((await call('stack/list')).stacks.map(({ name }) => name)).toEqual(['ours']);
  expect(cloud.asked(/stacks/)[0].url.searchParams.get('tenant')).toBe('p1');
});

test('the name of another project’s stack is free', async () => {
  const { cloud, call } = await administrator();
  expect(await call('stack/create', { ...CONTENT, name: 'theirs' })).toEqual({
    name: 'theirs',
    id: cloud.lists.stacks[3].id,
  });
});

test.each(['show', 'content', 'events', 'resources', 'preview-update', 'update', 'delete'])(
  'stack/%s leaves another project’s stack alone',
  async (name) => {
    const { cloud, theirs, call } = await administrator();
    expect(await faultOf(call(`stack/${name}`, { ...CONTENT, ...theirs, seen: null }))).toEqual({
      kind: 'forbidden',
      message: 'The stack theirs is not in the project shop, so Hotplate leaves it alone.',
    });
    expect(cloud.asked(/heat/).map(({ method }) => method)).toEqual(['GET']);
  },
);

test('the pickers offer only what the project can use', async () => {
  const { cloud, call } = await administrator();
  const item = (id, project_id, more = {}) => ({ id, name: id, project_id, ...more });
  Object.assign(cloud.lists, {
    networks: [
      item('own', 'p1'),
      item('private', 'p2'),
      item('shared', 'p2', { shared: true }),
      item('public', 'p2', { 'router:external': true }),
    ],
    subnets: [
      item('on-private', 'p2', { network_id: 'private' }),
      item('on-shared', 'p2', { network_id: 'shared' }),
    ],
    security_groups: [item('ours', 'p1'), item('theirs', 'p2')],
    images: [
      { id: 'secret', owner: 'p2', visibility: 'private' },
      { id: 'cirros', owner: 'p2', visibility: 'public' },
    ],
  });
  const names = async (kind) => (await call('cloud/facts', { kind })).facts.map(({ name }) => name);
  expect(await Promise.all(['networks', 'subnets', 'securityGroups', 'images'].map(names))).toEqual([
    ['own', 'shared', 'public'],
    ['on-shared'],
    ['ours'],
    ['cirros'],
  ]);
});
