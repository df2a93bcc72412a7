import { expect, test, vi } from 'vitest';
import { getState } from '../../store/state';
import { Deferred } from './deferred';

test('gestures wait for the code in order, and act at once when it is here', async () => {
  const importModule = vi.fn(async () => 'code');
  const deferred = new Deferred(importModule);
  const done = [];
  deferred.run((module) => done.push(`first with ${module}`));
  deferred.run(() => done.push('second'));
  expect(done).toEqual([]);

  await deferred.load();
  deferred.run(() => done.push('third'));
  expect(done).toEqual(['first with code', 'second', 'third']);
  expect(importModule).toHaveBeenCalledOnce();
});

test('a gesture whose code does not load says so, and the next one tries again', async () => {
  const deferred = new Deferred(
    vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('code'),
  );
  const act = vi.fn();
  deferred.run(act);
  await vi.waitFor(() => expect(getState().notice?.text).toContain('did not load'));
  expect(act).not.toHaveBeenCalled();

  deferred.run(act);
  await vi.waitFor(() => expect(act).toHaveBeenCalledExactlyOnceWith('code'));
});
