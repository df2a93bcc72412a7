import { expect, test } from 'vitest';
import { FakeCloud, failureModes, faultOf, PASSWORD } from '../../../testing/fake-cloud';

const LIST = /^GET .*\/stacks\?/;
const heatError = (type, message) => ({ error: { type, message, traceback: 'File "wsgi.py"' } });

test.each([
  [failureModes.status(400, heatError('StackValidationFailed', 'No.')), 'invalid', /^No\.$/, 1],
  [
    failureModes.status(403, heatError('Forbidden', 'Not you.')),
    'forbidden',
    /^Heat does not allow this: Not you\.$/,
    1,
  ],
  [
    failureModes.status(400, { explanation: 'Bad.', ...heatError('ValueError') }),
    'invalid',
    /^Bad\. \(ValueError\)$/,
    1,
  ],
  [failureModes.status(409, {}), 'conflict', /^Heat is busy with another change\.$/, 1],
  [failureModes.status(413, '<h1>Too large</h1>'), 'too-large', /^This is more than Heat accepts\.$/, 1],
  [failureModes.status(429, {}), 'server', /too many requests/, 4],
  [
    failureModes.status(500, heatError('CircularDependencyException', 'A cycle.')),
    'invalid',
    /^A cycle\.$/,
    1,
  ],
  [failureModes.status(503, '<h1>Down</h1>'), 'server', /^Heat failed with status 503\.$/, 4],
  [
    failureModes.status(200, '<h1>Sign in</h1>'),
    'garbled',
    /^Heat answered with something that is not JSON/,
    4,
  ],
  [failureModes.status(200, { other: [] }), 'garbled', /JSON of another kind/, 4],
  [failureModes.hangUp, 'unreachable', /^Heat at 127.0.0.1:\d+ broke off the connection\.$/, 4],
])(
  'a fault is said plainly, and tried again only if it may pass: %#',
  async (failureMode, kind, message, tries) => {
    const cloud = await FakeCloud.start();
    cloud.failRequests(LIST, failureMode);
    expect(await faultOf(cloud.relay()('stack/list'))).toEqual({
      kind,
      message: expect.stringMatching(message),
    });
    expect(cloud.asked(LIST)).toHaveLength(tries);
  },
);

test('a read is retried after a transient error', async () => {
  const cloud = await FakeCloud.start();
  cloud.failRequests(/tokens/, failureModes.status(503), 2);
  cloud.failRequests(LIST, failureModes.hangUp, 1);
  cloud.failRequests(LIST, failureModes.status(502, 'Bad gateway'), 2);
  expect(await cloud.relay()('stack/list')).toEqual({ stacks: [] });
});

test('a cloud that falls silent, and one that goes away, are told apart', async () => {
  const cloud = await FakeCloud.start();
  const call = cloud.relay();
  await call('cloud/identity');
  cloud.failRequests(LIST, failureModes.silence);
  cloud.timeouts.readMs = 20;
  expect(await faultOf(call('stack/list'))).toEqual({
    kind: 'timeout',
    message: expect.stringMatching(/did not answer within 1 s/),
  });
  cloud.timeouts.readMs = 60_000;
  cloud.stop();
  expect((await faultOf(call('stack/list'))).message).toMatch(
    /^Heat at .* cannot be reached: connection refused\.$/,
  );
});

test('secrets that a service quotes go no further', async () => {
  const cloud = await FakeCloud.start();
  cloud.failRequests(LIST, failureModes.status(400, { message: `Bad: token-1, ${PASSWORD}` }));
  expect((await faultOf(cloud.relay()('stack/list'))).message).toBe('Bad: [hidden], [hidden]');
});

test('a redirect is followed only within the endpoint', async () => {
  const [cloud, other] = [await FakeCloud.start(), await FakeCloud.start()];
  const call = cloud.relay();
  const redirect = (location) => cloud.failRequests(LIST, failureModes.status(302, '', { location }), 1);
  redirect('/heat/v1/p1/stacks?limit=1');
  expect(await call('stack/list')).toEqual({ stacks: [] });
  for (const location of [`${other.url}/heat/v1/p1/stacks`, '/heat/v1/p1-other/stacks']) {
    redirect(location);
    expect((await faultOf(call('stack/list'))).message).toMatch(/outside its endpoint in the catalog/);
  }
  expect([...other.requests, ...cloud.asked(/p1-other/)]).toEqual([]);
});

test.each([
  ['stack/show', { name: '..', id: 'x' }],
  ['stack/delete', { name: 'a', id: 'b/resources/c' }],
  ['stack/delete', { name: 'a', id: '' }],
  ['cloud/facts', { kind: 'constructor' }],
  ['stack/create', { name: 'a', template: '', files: {}, environments: ['absent'], parameters: {} }],
  ['stack/validate', null],
])('%s relays nothing for %j', async (name, request) => {
  const cloud = await FakeCloud.start();
  await expect(cloud.relay()(name, request)).rejects.toThrow(/is malformed/);
  expect(cloud.requests).toEqual([]);
});

test('an output keeps every digit, and a whole float its point', async () => {
  const cloud = await FakeCloud.start();
  const stack = cloud.addStack('shop');
  const outputs =
    '[{"output_value": 9007199254740993}, {"output_value": {"a": [1.0]}}, {"output_value": "b"}]';
  cloud.failRequests(/shop\/[^?]*$/, failureModes.status(200, `{"stack": {"outputs": ${outputs}}}`));
  const shown = await cloud.relay()('stack/show', stack);
  expect(shown.outputs.map(({ text }) => text)).toEqual([
    '9007199254740993',
    '{\n  "a": [\n    1.0\n  ]\n}',
    'b',
  ]);
});
