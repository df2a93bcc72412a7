import { expect, test } from 'vitest';
import { eventsOf } from '../../testing/stack-events';
import { allOf, countProgress, failuresIn, levelAt, treeOf } from './progress';
import { EMPTY_TIMELINE, withEvents, withListing } from './timeline';

const timelineOf = (...lines) => withEvents(EMPTY_TIMELINE, eventsOf(...lines));
const treeFor = (timeline, status) => treeOf(timeline, { status, reason: '' });
const wordsIn = (tree) =>
  Object.fromEntries(allOf(tree).map(({ resourcePath, words }) => [resourcePath.join('/'), words]));
const listed = (path, status) => ({
  resourcePath: path.split('/'),
  type: 'T',
  status,
  reason: '',
  addresses: [],
});

test('a create counts what is done at every depth, out of what is expected', () => {
  const timeline = withListing(
    timelineOf(
      'CREATE_IN_PROGRESS',
      'pool CREATE_IN_PROGRESS',
      'pool/0 CREATE_IN_PROGRESS',
      'pool/0 CREATE_COMPLETE',
    ),
    [
      listed('pool', 'CREATE_IN_PROGRESS'),
      listed('pool/0', 'CREATE_COMPLETE'),
      listed('web', 'INIT_COMPLETE'),
    ],
  );
  const tree = treeFor(timeline, 'CREATE_IN_PROGRESS');
  expect(wordsIn(tree)).toEqual({ pool: 'creating', 'pool/0': 'complete', web: 'waiting' });
  expect([countProgress(tree), countProgress(tree, 8)]).toEqual([
    { done: 1, total: 3 },
    { done: 1, total: 8 },
  ]);
  expect(tree[0].inside[0].span.ended - tree[0].inside[0].span.started).toBe(1000);
  expect(wordsIn(treeFor(timeline, 'CREATE_FAILED')).web).toBe('not started');
});

const CREATED = [
  'CREATE_IN_PROGRESS',
  'a CREATE_COMPLETE',
  'b CREATE_COMPLETE',
  'c CREATE_COMPLETE',
  'CREATE_COMPLETE',
];

test('an update counts only what it touches, and a replacement is not shown as deleted', () => {
  const update = ['a CREATE_COMPLETE', 'a DELETE_IN_PROGRESS', 'a DELETE_COMPLETE', 'c DELETE_COMPLETE'];
  const timeline = timelineOf(...CREATED, 'UPDATE_IN_PROGRESS', ...update);
  const tree = treeFor(timeline, 'UPDATE_IN_PROGRESS');
  expect(wordsIn(tree)).toEqual({ a: 'complete', b: 'complete', c: 'deleted' });
  expect(countProgress(tree)).toEqual({ done: 2, total: 2 });
  const next = timelineOf(
    ...CREATED,
    'UPDATE_IN_PROGRESS',
    ...update,
    'UPDATE_COMPLETE',
    'UPDATE_IN_PROGRESS',
  );
  expect(Object.keys(wordsIn(treeFor(next, 'UPDATE_IN_PROGRESS')))).toEqual(['a', 'b']);
});

test('a delete has everything to do, and leaves nothing', () => {
  const timeline = timelineOf(...CREATED, 'DELETE_IN_PROGRESS', 'a DELETE_COMPLETE', 'b DELETE_IN_PROGRESS');
  const tree = treeFor(timeline, 'DELETE_IN_PROGRESS');
  expect([wordsIn(tree), countProgress(tree)]).toEqual([
    { a: 'deleted', b: 'deleting', c: 'waiting' },
    { done: 1, total: 3 },
  ]);
  expect(wordsIn(treeFor(timeline, 'DELETE_COMPLETE'))).toEqual({ a: 'deleted', b: 'deleted', c: 'deleted' });
});

test('a signal, or an event that comes twice, changes nothing', () => {
  const events = eventsOf('CREATE_IN_PROGRESS', 'a CREATE_IN_PROGRESS', 'a SIGNAL_COMPLETE');
  const timeline = withEvents(EMPTY_TIMELINE, events);
  expect(wordsIn(treeFor(timeline, 'CREATE_IN_PROGRESS'))).toEqual({ a: 'creating' });
  expect(withEvents(timeline, events)).toBe(timeline);
});

test('a failure is the innermost one, and members with made-up names are found by number', () => {
  const member = 'pool/k3x7qhw2mz4a';
  const failed = [`${member}/disk CREATE_FAILED`, `${member} CREATE_FAILED`, 'pool CREATE_FAILED'];
  const tree = treeFor(
    timelineOf(...failed, 'fixed CREATE_COMPLETE', 'fixed/1 CREATE_COMPLETE', 'fixed/1/a CREATE_COMPLETE'),
    'CREATE_FAILED',
  );
  expect(failuresIn(tree).map(({ resourcePath }) => resourcePath.join('/'))).toEqual([`${member}/disk`]);
  const namesAt = (...resourcePath) => levelAt(tree, resourcePath).map(({ name }) => name);
  expect([namesAt('pool', '0'), namesAt('fixed', '0'), namesAt('fixed', '1')]).toEqual([['disk'], [], ['a']]);
});
