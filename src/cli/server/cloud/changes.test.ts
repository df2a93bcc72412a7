import { describe, expect, test } from 'vitest';
import { FakeCloud, failureModes, faultOf } from '../../../testing/fake-cloud';

const CONTENT = { template: 'heat_template_version: rocky\n', files: {}, environments: [], parameters: {} };

/** A cloud with the stack `old`, and a request for each kind of change. */
async function setting() {
  const cloud = await FakeCloud.start();
  const old = cloud.addStack('old', { parameters: { size: '2', key: '******' } });
  cloud.documents = {
    '/template': { heat_template_version: 'rocky' },
    '/environment': { parameters: { size: 2, key: '******' } },
    '/files': {},
  };
  const requests = {
    create: { ...CONTENT, name: 'new' },
    update: { ...CONTENT, ...old, seen: null },
    delete: old,
  };
  const call = cloud.relay();
  return { cloud, send: (change, more = {}) => call(`stack/${change}`, { ...requests[change], ...more }) };
}

describe.each([
  ['create', /^POST .*stacks$/, 'new'],
  ['update', /^PATCH/, 'old'],
  ['delete', /^DELETE/, 'old'],
])('%s', (change, line, name) => {
  test('whose answer is lost is found on the stack, and not sent again', async () => {
    const { cloud, send } = await setting();
    cloud.failRequests(line, failureModes.lostAnswer);
    expect(await send(change)).toEqual({ name, id: cloud.lists.stacks.at(-1).id });
    expect(cloud.asked(line)).toHaveLength(1);
  });

  test.each([
    failureModes.hangUp,
    failureModes.status(504, 'Gateway'),
    failureModes.status(200, '<h1>Sign in</h1>'),
  ])('that leaves no trace is in doubt, and not sent again: %#', async (failureMode) => {
    const { cloud, send } = await setting();
    cloud.failRequests(line, failureMode);
    expect(await faultOf(send(change))).toEqual({
      kind: 'uncertain',
      message: expect.stringContaining(`may or may not have begun to ${change} ${name}`),
    });
    expect(cloud.asked(line)).toHaveLength(1);
  });

  test('that Heat refuses is not reported as uncertain', async () => {
    const { cloud, send } = await setting();
    cloud.failRequests(line, failureModes.status(409, { error: { message: 'Under way.' } }));
    expect(await faultOf(send(change))).toEqual({ kind: 'conflict', message: 'Under way.' });
  });

  test('goes on with a new token', async () => {
    const { cloud, send } = await setting();
    cloud.failRequests(line, failureModes.status(401), 1);
    expect((await send(change)).name).toBe(name);
    expect(cloud.asked(line).map(({ headers }) => headers['x-auth-token'])).toEqual(['token-2', 'token-3']);
  });
});

test('a name that is taken, a stack that someone else has updated, and one that is going get nothing', async () => {
  const { cloud, send } = await setting();
  Object.assign(cloud.lists.stacks[0], {
    stack_status: 'DELETE_IN_PROGRESS',
    updated_time: '2024-06-01T00:00:00Z',
  });
  expect((await faultOf(send('create', { name: 'old' }))).kind).toBe('conflict');
  expect((await faultOf(send('update'))).kind).toBe('outdated');
  await send('delete');
  expect(cloud.asked(/^(POST|PATCH|DELETE) \/heat/)).toEqual([]);
});

test('the mask of a hidden value is never sent, even if the page does', async () => {
  const { cloud, send } = await setting();
  const parameters = { key: '******' };
  await send('create', { parameters });
  await send('update', { parameters });
  const sent = cloud.asked(/^(POST|PATCH) \/heat/).map(({ body }) => body);
  expect(JSON.stringify(sent)).not.toContain('***');
  expect(sent[1].clear_parameters).toEqual(['size']);
});

test('an update that keeps no hidden value replaces the stack, and leaves it its tags', async () => {
  const { cloud, send } = await setting();
  cloud.lists.stacks[0].tags = ['web', 'prod'];
  await send('update', { parameters: { key: 'new' } });
  expect(cloud.asked(/^PUT/).map(({ body }) => body)).toEqual([
    { template: CONTENT.template, files: {}, parameters: { key: 'new' }, tags: 'web,prod' },
  ]);
});

test('a hidden value that is pinned stays, although an environment sets it', async () => {
  const { cloud, send } = await setting();
  const content = { files: { env: 'parameters: {key: from-file, size: 3}' }, environments: ['env'] };
  await send('update', { ...content, pinned: ['key'] });
  const [{ body }] = cloud.asked(/^PATCH/);
  expect([JSON.stringify(body).includes('from-file'), body.clear_parameters]).toEqual([false, []]);
  expect(body.environment).toContain('size: 3');
});

test('a number that Heat could not merge beside typed values goes with them', async () => {
  const { cloud, send } = await setting();
  await send('create', {
    template: `${CONTENT.template}parameters: {size: {type: number}, a: {type: string}, b: {type: string}}`,
    files: { env: 'parameter_merge_strategies: {default: merge}\nparameters: {size: 3, a: kept}' },
    environments: ['env'],
    parameters: { b: 'typed' },
  });
  const [{ body }] = cloud.asked(/^POST \/heat/);
  expect(body.parameters).toEqual({ b: 'typed', size: '3' });
  expect(body.files.env).toMatch(/\nparameters:\n {2}a: kept\n$/);
});
