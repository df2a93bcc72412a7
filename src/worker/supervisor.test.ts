import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fileReceiver, fileSender } from './file-mirror';
import { Supervisor } from './supervisor';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A worker whose `work(seconds)` holds its thread, so that it answers nothing meanwhile. */
function fakeThread() {
  const [inside, thread] = [new EventTarget(), new EventTarget()];
  let freeAt = 0;
  const post = (to) => (data) => {
    const wait = freeAt - Date.now();
    const deliver = () => thread.isEnded || to.dispatchEvent(new MessageEvent('message', { data }));
    if (wait <= 0) queueMicrotask(deliver);
    else if (wait < Infinity) setTimeout(deliver, wait);
  };
  const api = {
    work(seconds) {
      freeAt = Date.now() + seconds * 1000;
      return 'done';
    },
    fetch: (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000, 'fetched')),
    fail() {
      throw new Error('Out of bounds');
    },
  };
  expose(api, Object.assign(inside, { postMessage: post(thread) }));
  return Object.assign(thread, {
    born: Date.now(),
    postMessage: post(inside),
    terminate: () => Object.assign(thread, { isEnded: true }),
  });
}

function supervised() {
  const threads = [];
  const supervisor = new Supervisor(() => threads[threads.push(fakeThread()) - 1]);
  const outcome = async (ask, size = 0) => {
    const settled = supervisor.call(size, ask).catch((error) => error.message);
    await vi.advanceTimersByTimeAsync(400_000);
    return settled;
  };
  return { threads, supervisor, outcome };
}

test('replaces a worker that has died without a word, and asks again', async () => {
  const { threads, outcome } = supervised();
  await outcome((remote) => remote.work(0));
  threads[0].terminate();
  expect(await outcome((remote) => remote.work(0))).toBe('done');
  expect(threads).toHaveLength(2);
});

test('replaces a worker that reports an error, even between calls', async () => {
  const { threads, outcome } = supervised();
  await outcome((remote) => remote.work(0));
  threads[0].dispatchEvent(new Event('error'));
  expect(await outcome((remote) => remote.work(0))).toBe('done');
  expect(threads.map(({ isEnded }) => isEnded)).toEqual([true, undefined]);
});

test.each([
  ['hangs', (remote) => remote.work(Infinity), 'The worker stopped answering'],
  ['never answers', (remote) => remote.fetch(1000), 'The worker stopped answering'],
  ['throws', (remote) => remote.fail(), 'Out of bounds'],
])('gives up on a call that %s twice, and starts nothing until the next', async (_, ask, message) => {
  const { threads, outcome } = supervised();
  expect(await outcome(ask)).toBe(message);
  expect(threads.map(({ isEnded }) => isEnded)).toEqual([true, true]);
  expect(await outcome((remote) => remote.work(0))).toBe('done');
});

test('takes neither a large stack nor a slow network for a hang', async () => {
  const { threads, supervisor, outcome } = supervised();
  const large = supervisor.call(3_000_000, (remote) => remote.work(120));
  expect(await outcome((remote) => remote.work(0))).toBe('done');
  expect(await large).toBe('done');
  expect(await outcome((remote) => remote.fetch(50))).toBe('fetched');
  expect(threads).toHaveLength(1);
});

test('waits longer after each death in a row, up to four seconds', async () => {
  const { threads, supervisor } = supervised();
  const failing = (async () => {
    for (let call = 0; call < 4; call++)
      await expect(supervisor.call(0, (remote) => remote.fail())).rejects.toThrow();
  })();
  await vi.advanceTimersByTimeAsync(60_000);
  await failing;
  const pauses = threads.slice(1).map(({ born }, index) => born - threads[index].born);
  expect(pauses).toEqual([125, 250, 500, 1000, 2000, 4000, 4000]);
});

test('a new worker is sent all the files, and then only changes', () => {
  const [send, receive, first, second] = [fileSender(), fileReceiver(), {}, {}];
  const [old, fresh] = [
    { a: '1', b: '2', c: '3' },
    { a: '4', c: '3' },
  ].map((files) => new Map(Object.entries(files)));
  expect(receive(send(first, old))).toEqual(old);
  const changes = send(first, fresh);
  expect(changes).toEqual({ changed: new Map([['a', '4']]), gone: ['b'] });
  expect(receive(changes)).toEqual(fresh);
  expect(send(second, fresh).changed).toEqual(fresh);
});
