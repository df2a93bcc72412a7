import { beforeEach, expect, test, vi } from 'vitest';
import { askHeatAboutFiles } from '../../testing/nesting';
import { hasHeat } from '../../testing/oracle';
import { filesIn } from '../../testing/project';
import { outlineOf } from '../../testing/topology';
import { SceneBuilder } from '../../worker/scene-builder';
import {
  activeFile,
  add,
  askToDelete,
  drop,
  dropPlansFor,
  findDrawnNode,
  framesOf,
  getState,
  goInside,
  isDrawingBehind,
  moveNodes,
  newFile,
  openNew,
  renameEntry,
  selectDrawn,
  showFile,
  showView,
  subscribe,
  toggleEnvironment,
  typeText,
  undo,
  viewOf,
} from '..';
import { startTestStore } from '../testing';

startTestStore(new SceneBuilder());

const SHOP = filesIn('examples/shop');
const DB = 'nested:db/resource:server';
const WEB = 'nested:web/*/resource:server';
const CACHE = 'nested:cache/resource:server';
const ORIGIN = { x: 0, y: 0 };

const drawn = async () => {
  await new Promise((done) => setTimeout(done));
  await vi.waitUntil(() => !isDrawingBehind(getState()), { timeout: 20_000, interval: 1 });
};
const pick = (id) => {
  selectDrawn({ nodes: [id], edges: [] });
  return drawn();
};
const boxOf = (id) => framesOf(getState().shown.drawing).anchors.get(id)?.box;
const texts = () => Object.fromEntries(getState().workspace.files.map(({ path, text }) => [path, text]));
const changedFiles = () =>
  Object.keys(texts())
    .filter((path) => texts()[path] !== SHOP.get(path))
    .sort();
const wire = (from, to) => [{ kind: 'wire', from: findDrawnNode(from) }, findDrawnNode(to)];
const outline = () => outlineOf(getState().shown.drawing.scene).join('\n');

beforeEach(async () => {
  const paths = ['stack.yaml', ...[...SHOP.keys()].filter((path) => path !== 'stack.yaml')];
  openNew(
    'Shop',
    paths.map((path) => newFile(path, SHOP.get(path))),
  );
  toggleEnvironment('env/prod.yaml');
  await drawn();
});

test('selecting a card opens its file with its values, and the picture stays', async () => {
  const before = [viewOf(getState()), boxOf(DB), boxOf(WEB)];
  await pick(WEB);
  const { selection, drawing } = getState().shown;
  expect([activeFile().path, selection.nodes]).toEqual(['web.yaml', ['resource:server']]);
  expect(drawing.analysis.via.crumbs[0].resourcePath).toEqual(['web', '0']);
  expect(['topology', boxOf(DB), boxOf(WEB)]).toEqual(before);
  await pick('resource:bastion');
  expect(activeFile().path).toBe('stack.yaml');
});

test('a member that is gone into is never drawn as another', async () => {
  showView('resources');
  await drawn();
  const resourcePaths = new Set();
  const stop = subscribe(({ shown }) =>
    resourcePaths.add(shown.drawing?.analysis.via?.crumbs[0].resourcePath.join('/')),
  );
  goInside('web', '2');
  await drawn();
  stop();
  expect([...resourcePaths]).toEqual([undefined, 'web/2']);
});

test('the view is chosen for all the files of a stack', async () => {
  await pick(DB);
  showView('resources');
  await drawn();
  expect(boxOf('resource:records')).toBeDefined();
  showFile('stack.yaml');
  await drawn();
  expect(viewOf(getState())).toBe('resources');
});

test('a move is kept with the root, and a rename in either file keeps it', async () => {
  await pick(DB);
  const { x, y } = boxOf(DB);
  moveNodes(new Map([[DB, { x, y: y + 300 }]]));
  await drawn();
  const moved = boxOf(DB);
  expect([moved.y, activeFile().positions]).toEqual([y + 300, {}]);
  renameEntry('resources', 'server', 'host');
  await drawn();
  showFile('stack.yaml');
  await drawn();
  renameEntry('resources', 'db', 'store');
  await drawn();
  expect(boxOf('nested:store/resource:host')).toEqual(moved);
});

test('typing in a nested file changes the picture, and broken YAML keeps it', async () => {
  await pick(DB);
  typeText(activeFile().text.replace('size: 200', 'size: 300'));
  await drawn();
  const before = outline();
  expect(before).toContain('records (300 GB)');
  typeText(`${activeFile().text}  broken: [`);
  await drawn();
  expect(outline()).toBe(before);
});

test('a drop on a card writes to its file, and says first how many stacks that changes', async () => {
  const volume = { kind: 'type', type: 'OS::Cinder::Volume' };
  expect(dropPlansFor(volume, findDrawnNode(WEB)).plans[0].sharing).toBe(
    'An edit changes all that is made from web.yaml: 3 stacks.',
  );
  drop(volume, findDrawnNode(WEB), ORIGIN, ORIGIN);
  await drawn();
  expect(changedFiles()).toEqual(['web.yaml']);
  askToDelete({ nodes: ['resource:member'], edges: [] });
  expect(getState().overlay.kind).toBe('delete');
});

test('what is dropped on the empty canvas goes in the root', async () => {
  await pick(DB);
  add({ kind: 'type', type: 'OS::Neutron::Router' });
  expect(changedFiles()).toEqual(['stack.yaml']);
});

test.each([
  ['an output that is there', WEB, 'nested:nets/resource:data', ['stack.yaml', 'web.yaml'], 'data (DHCP)'],
  [
    'the parameters of a separate stack',
    CACHE,
    'nested:nets/resource:front',
    ['cache.yaml', 'stack.yaml'],
    'front (DHCP)',
  ],
  [
    'a new output',
    WEB,
    'nested:cache/resource:cache_rules',
    ['cache.yaml', 'stack.yaml', 'web.yaml'],
    'cache_rules',
  ],
  [
    'a parameter that has it already',
    'nested:db/resource:port',
    'resource:web_rules',
    ['db.yaml'],
    'web_rules',
  ],
])('a wire between files passes the ID by %s, as one undo step', async (_, from, to, files, added) => {
  const before = outline();
  drop(...wire(from, to), ORIGIN, ORIGIN);
  getState().shown.choice?.options[0].run();
  await drawn();
  expect(changedFiles()).toEqual(files);
  expect(outline().split(added)).toHaveLength(before.split(added).length + 1);
  if (hasHeat)
    expect(askHeatAboutFiles(['stack.yaml -e env/prod.yaml'], texts())[0]).toMatchObject({
      valid: true,
    });
  undo();
  expect(changedFiles()).toEqual([]);
});

test.each([
  [DB, 'nested:cache/resource:cache_rules', /cycle: db → cache → db/],
  ['nested:db/resource:records', WEB, /members of web cannot share records|Each member of web has its own/],
  [CACHE, 'nested:db/resource:records', /records is already in use/],
])('a wire from %s to %s is refused', (from, to, reason) => {
  expect(dropPlansFor(...wire(from, to))).toEqual({ plans: [], reason: expect.stringMatching(reason) });
});
