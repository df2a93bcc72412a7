import { beforeEach, expect, test, vi } from 'vitest';
import { addResource } from '../hot/edits';
import { centreOf } from '../layout';
import { Illustrator } from '../worker/illustrator';
import {
  activeFile,
  focusOn,
  framesOf,
  getState,
  goTo,
  isDrawingBehind,
  keepDrawn,
  moveNodes,
  newFile,
  openNew,
  pasteOverAll,
  perform,
  redo,
  renameEntry,
  selectAll,
  selectionOf,
  showEverything,
  showView,
  toggleCollapsed,
  toggleSort,
  undo,
  viewOf,
} from '.';

const stackOf = (servers) => `heat_template_version: 2021-04-16
resources:
  lan: {type: OS::Neutron::Net}
  wan: {type: OS::Neutron::Net}
${Array.from(
  { length: servers },
  (_, n) => `  s${n}: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: p${n}}}]}}
  p${n}: {type: OS::Neutron::Port, properties: {network: {get_resource: ${n % 2 ? 'wan' : 'lan'}}}}\n`,
).join('')}`;

keepDrawn(new Illustrator());

const drawn = async () => {
  await new Promise((done) => setTimeout(done));
  await vi.waitUntil(() => !isDrawingBehind(getState()), { timeout: 20_000, interval: 1 });
};
const boxOf = (name) => framesOf(getState().drawing).anchors.get(`resource:${name}`)?.box;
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
  perform(addResource('OS::Cinder::Volume'));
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
    perform(addResource(type), { at: { x: -3000, y: -3000 } });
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

test('a move under a lens leaves the arrangement of the whole alone', async () => {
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

test('going to a resource lifts only as much of the lens as it takes', async () => {
  toggleSort('storage');
  focusOn(['resource:s0']);
  await drawn();
  goTo(selectionOf('resources', 'p1'));
  await drawn();
  expect(boxOf('p1')).toBeDefined();
  expect(getState().lens).toEqual({ collapsed: [], focus: [], hidden: ['storage'] });
});

test('a new resource of a hidden kind is shown', async () => {
  toggleSort('storage');
  perform(addResource('OS::Cinder::Volume'));
  await drawn();
  expect(boxOf('volume')).toBeDefined();
});

test('select all leaves out what cannot be seen', async () => {
  toggleCollapsed('resource:lan');
  await drawn();
  selectAll();
  expect(getState().selection.nodes).toContain('resource:p1');
  expect(getState().selection.nodes).not.toContain('resource:p0');
});
