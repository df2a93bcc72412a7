import { beforeEach, expect, test, vi } from 'vitest';
import { addResource, remove } from '../../hot/edits';
import { centreOf } from '../../layout';
import { SceneBuilder } from '../../worker/scene-builder';
import {
  activeFile,
  applyEdit,
  focusOn,
  framesOf,
  getState,
  goTo,
  isDrawingBehind,
  moveNodes,
  newFile,
  openNew,
  pasteOverAll,
  redo,
  renameEntry,
  selectAll,
  selectionOf,
  showEverything,
  showView,
  toggleCategory,
  toggleCollapsed,
  typeText,
  undo,
  viewOf,
} from '..';
import { startTestStore } from '../testing';

const stackOf = (servers) => `heat_template_version: 2021-04-16
resources:
  lan: {type: OS::Neutron::Net}
  wan: {type: OS::Neutron::Net}
${Array.from(
  { length: servers },
  (_, n) => `  s${n}: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: p${n}}}]}}
  p${n}: {type: OS::Neutron::Port, properties: {network: {get_resource: ${n % 2 ? 'wan' : 'lan'}}}}\n`,
).join('')}`;

startTestStore(new SceneBuilder());

const drawn = async () => {
  await new Promise((done) => setTimeout(done));
  await vi.waitUntil(() => !isDrawingBehind(getState()), { timeout: 20_000, interval: 1 });
};
const boxOf = (name) => framesOf(getState().shown.drawing).anchors.get(`resource:${name}`)?.box;
const move = (name, across, down) =>
  moveNodes(new Map([[`resource:${name}`, { x: boxOf(name).x + across, y: boxOf(name).y + down }]]));

beforeEach(async () => {
  openNew('Test', [newFile('stack.yaml', stackOf(20))]);
  await drawn();
});

test('the size chooses the view of a new picture, and an edit never changes it', async () => {
  expect(viewOf(getState())).toBe('topology');
  pasteOverAll(stackOf(19));
  await drawn();
  expect(viewOf(getState())).toBe('resources');
  applyEdit(addResource('OS::Cinder::Volume'));
  await drawn();
  expect(viewOf(getState())).toBe('resources');
});

test('undo and redo of a paste bring back the view of their text', async () => {
  pasteOverAll(stackOf(2));
  await drawn();
  undo();
  await drawn();
  expect(viewOf(getState())).toBe('topology');
  redo();
  await drawn();
  expect(viewOf(getState())).toBe('resources');
});

test('work that was arranged before there were views opens as it was left', async () => {
  openNew('Old', [{ ...newFile('stack.yaml', stackOf(20)), positions: { 'resource:s0': { x: 70, y: 90 } } }]);
  await drawn();
  expect(viewOf(getState())).toBe('resources');
  expect(boxOf('s0')).toMatchObject({ x: 70, y: 90 });
});

test('a dropped resource has its middle where it was dropped, in either view', async () => {
  for (const [view, type, name] of [
    ['topology', 'OS::Neutron::Router', 'router'],
    ['resources', 'OS::Cinder::Volume', 'volume'],
  ]) {
    showView(view);
    await drawn();
    applyEdit(addResource(type), { at: { x: -3000, y: -3000 } });
    await drawn();
    const { x, y } = centreOf(boxOf(name));
    expect(Math.hypot(x + 3000, y + 3000)).toBeLessThan(10);
  }
});

test('a move is undone exactly, with all that it pushed aside', async () => {
  const { positions } = activeFile();
  const before = boxOf('s0');
  move('s0', 310, -40);
  await drawn();
  expect(boxOf('s0').x).toBe(before.x + 310);
  undo();
  await drawn();
  expect(activeFile().positions).toEqual(positions);
});

test('a card that is dropped on the edge of its neighbour stays beside it', async () => {
  const before = [boxOf('s0').y, boxOf('s2')];
  move('s0', 60, 0);
  await drawn();
  expect([boxOf('s0').y, boxOf('s2')]).toEqual(before);
});

test('a renamed card or network keeps its place', async () => {
  const before = [boxOf('s4'), boxOf('lan')];
  renameEntry('resources', 's4', 'four');
  await drawn();
  renameEntry('resources', 'lan', 'office');
  await drawn();
  expect([boxOf('four'), boxOf('office')]).toEqual(before);
});

test('a move under a filter leaves the arrangement of the whole alone', async () => {
  const before = boxOf('wan');
  toggleCollapsed('resource:lan');
  await drawn();
  const { x } = boxOf('wan');
  move('wan', 500, 0);
  await drawn();
  expect(boxOf('wan').x).toBe(x + 500);
  showEverything();
  await drawn();
  expect(boxOf('wan')).toEqual(before);
});

test('going to a resource loosens the filter no more than it must', async () => {
  toggleCategory('storage');
  focusOn(['resource:s0']);
  await drawn();
  goTo(selectionOf('resources', 'p1'));
  await drawn();
  expect(boxOf('p1')).toBeDefined();
  expect(getState().shown.filter).toEqual({ collapsed: [], focus: [], hidden: ['storage'] });
});

test('a new resource of a hidden kind is shown', async () => {
  toggleCategory('storage');
  applyEdit(addResource('OS::Cinder::Volume'));
  await drawn();
  expect(boxOf('volume')).toBeDefined();
});

test('select all leaves out what cannot be seen', async () => {
  toggleCollapsed('resource:lan');
  await drawn();
  selectAll();
  expect(getState().shown.selection.nodes).toContain('resource:p1');
  expect(getState().shown.selection.nodes).not.toContain('resource:p0');
});

const CURSOR = { before: { start: 0, end: 0 }, after: { start: 0, end: 0 } };
const type = (from, to) => {
  typeText(activeFile().text.replace(from, to), CURSOR, undefined);
  return drawn();
};
const boxes = () => Array.from(framesOf(getState().shown.drawing).frames, ([id, { box }]) => [id, box]);

test.each([
  ['a network’s name', '  lan:', '  lanx:'],
  ['a port’s network', 'resource: wan', 'resource: wa'],
  ['a server’s port', 'resource: p4}', 'resource: p}'],
])('a slip in %s leaves no trace once it is mended', async (_, right, wrong) => {
  const before = boxes();
  await type(right, wrong);
  expect(boxes()).not.toEqual(before);
  await type(wrong, right);
  expect(boxes()).toEqual(before);
});

test('a network that is renamed by typing, one mention after another, ends as it was', async () => {
  const before = boxes();
  await type('  lan:', '  inner:');
  while (activeFile().text.includes('lan}')) await type('lan}', 'inner}');
  expect(boxes()).toEqual(before.map(([id, box]) => [id.replace('lan', 'inner'), box]));
});

test('typing does not take back a move', async () => {
  await type('  s1:', '  one:');
  move('wan', 0, 900);
  await type('  s3:', '  three:');
  const moved = boxOf('wan');
  await type('  s5:', '  five:');
  undo();
  undo();
  undo();
  await drawn();
  expect(moved.y).toBe(boxOf('wan').y + 900);
});

test('collapsing and expanding a box leaves a router where it was', async () => {
  await type('resources:\n', '$&  gate: {type: OS::Neutron::Router}\n');
  const before = boxes();
  toggleCollapsed('resource:lan');
  await drawn();
  toggleCollapsed('resource:lan');
  await drawn();
  expect(boxes()).toEqual(before);
});

test('a focus follows a typed rename, takes in what is added, and ends with its subjects', async () => {
  const whole = boxOf('s7');
  focusOn(['resource:s2']);
  await drawn();
  await type('  s2:', '  two:');
  expect([getState().shown.filter.focus, boxOf('s7')]).toEqual([['resource:two'], undefined]);

  applyEdit(addResource('OS::Cinder::Volume'));
  await drawn();
  expect([boxOf('volume') !== undefined, boxOf('s7')]).toEqual([true, undefined]);

  applyEdit(remove('resources', ['two', 'volume']));
  await drawn();
  expect([getState().shown.filter.focus, boxOf('s7')]).toEqual([[], whole]);
});
