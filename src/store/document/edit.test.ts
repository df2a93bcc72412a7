import { expect, test } from 'vitest';
import { a, stack, templateOf } from '../../testing/compose';
import { activeFile, askToDelete, deleteNow, getState, newFile, openNew, selectionOf, undo } from '..';
import { startTestStore } from '../testing';

startTestStore();

const STACK = stack({
  net: a('network'),
  nic: a('port', 'network: <net>'),
  web: a('server', 'networks: [{port: <nic>}]'),
});

test('deleting a server that has a port asks first, and takes the port along in one undo step', async () => {
  await openNew('Test', [newFile('stack.yaml', STACK)]);
  const selection = selectionOf('resources', 'web');
  askToDelete(selection);
  expect(getState().overlay.kind).toBe('delete');
  deleteNow(selection, ['nic']);
  expect([...templateOf(activeFile().text).resources.keys()]).toEqual(['net']);
  undo();
  expect(activeFile().text).toBe(STACK);
});
