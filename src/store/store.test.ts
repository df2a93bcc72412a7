import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addResource } from '../hot/edits';
import { loadWorkspace } from '../storage';
import { deltaBetween, withDelta } from '../worker/delta';
import { SceneBuilder } from '../worker/scene-builder';
import {
  activeFile,
  applyEdit,
  deleteNow,
  duplicateSelection,
  getState,
  isDrawingBehind,
  moveNodes,
  newFile,
  openFiles,
  openNew,
  pasteOnCanvas,
  pasteOverAll,
  redo,
  renameEntry,
  select,
  selectAt,
  selectionOf,
  tidyUp,
  typeText,
  undo,
  usePendingDrawings,
} from '.';
import { autosaver } from './persistence/autosave';
import { startTestStore } from './testing';

const TEXT = `heat_template_version: 2021-04-16
resources:
  web:
    type: OS::Nova::Server
    properties: {flavor: small}

  disk:
    type: OS::Cinder::Volume
`;

const builder = new SceneBuilder();
let requests = [];
let received: unknown;
startTestStore({
  // Carried as to a worker and back, since the store must rely on no other identity than that keeps.
  async draw(request) {
    requests.push(request);
    const drawing = await builder.draw(structuredClone(request));
    received = withDelta(received, structuredClone(deltaBetween(received, drawing)));
    return received;
  },
  tidy: (request, view) => builder.tidy(request, view),
});

const drawn = () => vi.waitUntil(() => !isDrawingBehind(getState()), { timeout: 20_000, interval: 1 });
const place = (name) => activeFile().positions[`resource:${name}`];

function typeAt(offset, characters) {
  for (const [index, character] of [...characters].entries()) {
    const { text } = activeFile();
    const at = offset + index;
    const cursor = { before: { start: at, end: at }, after: { start: at + 1, end: at + 1 } };
    typeText(text.slice(0, at) + character + text.slice(at), cursor, 'typing');
  }
}

beforeEach(async () => {
  openNew('Test', [newFile('stack.yaml', TEXT)]);
  await drawn();
  requests = [];
});
afterEach(() => vi.useRealTimers());

describe('history', () => {
  // A run of typing ends at a pause, which a busy machine could make between any two keys.
  beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));

  test('a run of typing is one step, and undo puts the cursor back', () => {
    const offset = TEXT.indexOf('small');
    typeAt(offset, 'm1.');
    undo();
    expect(activeFile().text).toBe(TEXT);
    expect(getState().shown.editorCue).toEqual({ kind: 'cursor', range: { start: offset, end: offset } });
  });

  test('a pause, or typing elsewhere, begins a new step', () => {
    typeAt(TEXT.length, '#a');
    vi.setSystemTime(Date.now() + 2000);
    typeAt(TEXT.length + 2, 'b');
    typeAt(0, ' ');
    expect(getState().session.history.past).toHaveLength(3);
  });

  test('undoing a delete brings the node back to where it was', async () => {
    moveNodes(new Map([['resource:disk', { x: 900, y: 904 }]]));
    const moved = place('disk');
    deleteNow(selectionOf('resources', 'disk'));
    await drawn();
    undo();
    await drawn();
    expect(place('disk')).toEqual(moved);
  });

  test('is bounded', () => {
    for (let step = 1; step <= 600; step++) moveNodes(new Map([['resource:web', { x: step * 10, y: 0 }]]));
    expect(getState().session.history.past).toHaveLength(500);
  });

  test('any mix of steps undoes to the first text and places, and redoes to the last', async () => {
    const steps = [
      () => typeAt(activeFile().text.length, '# x\n'),
      () => applyEdit(addResource('OS::Neutron::Net'), { at: { x: 0, y: 0 } }),
      () => moveNodes(new Map([['resource:web', { x: place('web')?.x + 50 || 0, y: 400 }]])),
      () => deleteNow(selectionOf('resources', 'disk')),
      () => renameEntry('resources', 'web', 'front'),
      () => pasteOverAll(TEXT.replace('small', 'large')),
      undo,
      drawn,
    ];
    const run = async (picks) => {
      openNew('Test', [newFile('stack.yaml', TEXT)]);
      await drawn();
      const first = activeFile();
      for (const pick of picks) await steps[pick]();
      const [last, count] = [activeFile(), getState().session.history.past.length];
      for (let step = 0; step < count; step++) undo();
      await drawn();
      expect(activeFile()).toMatchObject({ text: TEXT, positions: first.positions });
      for (let step = 0; step < count; step++) redo();
      expect(activeFile().text).toBe(last.text);
    };
    await fc.assert(fc.asyncProperty(fc.array(fc.nat(steps.length - 1), { maxLength: 10 }), run), {
      seed: 2,
      numRuns: 60,
    });
  });
});

describe('drawing', () => {
  test('is pending after a move and during Tidy, though the text stays', async () => {
    moveNodes(new Map([['resource:disk', { x: 900, y: 904 }]]));
    expect([isDrawingBehind(getState()), usePendingDrawings.getState()]).toEqual([false, 1]);
    await expect.poll(usePendingDrawings.getState).toBe(0);
    void tidyUp();
    expect(usePendingDrawings.getState()).toBe(1);
    await expect.poll(usePendingDrawings.getState).toBe(0);
    expect(getState().shown.drawing.positions['resource:disk']).not.toEqual({ x: 900, y: 904 });
  });

  test('of many keystrokes, only the first and the newest are analysed', async () => {
    typeAt(TEXT.length, '# a long remark');
    await drawn();
    expect(requests.map(({ text }) => text.slice(TEXT.length))).toEqual(['#', '# a long remark']);
  });

  test('keeps unchanged nodes as the same objects', async () => {
    const [web, disk] = getState().shown.drawing.graph.nodes;
    typeAt(TEXT.indexOf('small'), 'x');
    await drawn();
    expect(getState().shown.drawing.graph.nodes[0]).not.toBe(web);
    expect(getState().shown.drawing.graph.nodes[1]).toBe(disk);
  });

  test('a gesture is refused while the YAML is broken, and names the line', () => {
    typeAt(TEXT.indexOf('small'), '[');
    const { text } = activeFile();
    expect(applyEdit(addResource('OS::Nova::Server'))).toBe(false);
    expect(activeFile().text).toBe(text);
    expect(getState().notice.text).toMatch(/^Fix the YAML on line 5 first/);
  });

  test('the cursor selects the resource whose lines it is on', () => {
    const selectedAt = (offset) => {
      selectAt(offset);
      return getState().shown.selection.nodes;
    };
    expect(selectedAt(TEXT.indexOf('  web:'))).toEqual(['resource:web']);
    expect(selectedAt(TEXT.indexOf('\n  disk'))).toEqual([]);
    expect(selectedAt(TEXT.length - 1)).toEqual(['resource:disk']);
  });

  test('copies keep their arrangement, beside the originals', async () => {
    select(selectionOf('resources', 'web', 'disk'));
    duplicateSelection();
    await drawn();
    const [webCopy, diskCopy] = getState().shown.selection.nodes.map((id) => activeFile().positions[id]);
    expect(webCopy.y).toBe(place('web').y);
    expect(diskCopy.x - webCopy.x).toBe(place('disk').x - place('web').x);
  });
});

describe('opening', () => {
  test.each([
    ['', 'notes.yaml is empty.'],
    ['# to do\n', 'notes.yaml is empty, apart from comments.'],
    ['\0\x01\x02', 'notes.yaml is a binary file, not text.'],
    ['Dear reader', 'notes.yaml is not a Heat template: it has no heat_template_version and no resources.'],
  ])('says what is wrong with the file %j, and keeps the work on show', async (content, message) => {
    await openFiles([new File([content], 'notes.yaml')]);
    expect(getState().notice).toMatchObject({ tone: 'error', text: message });
    expect(activeFile().text).toBe(TEXT);
  });

  test('shows the template among several files', async () => {
    await openFiles([new File(['parameter_defaults: {}'], 'env.yaml'), new File([TEXT], 'main.yaml')]);
    expect(getState().workspace).toMatchObject({
      name: 'main',
      active: 'main.yaml',
      files: [{}, { path: 'env.yaml' }],
    });
  });

  test('starts from the template that no other file names', async () => {
    const parent = `${TEXT}  inner: {type: child.yaml}\n`;
    await openFiles([new File([TEXT], 'child.yaml'), new File([parent], 'main.yaml')]);
    expect(getState().workspace.active).toBe('main.yaml');
  });

  test('a resource that is pasted on its own joins the template', () => {
    pasteOnCanvas('    # Spare\n    extra:\n      type: OS::Cinder::Volume\n');
    expect(activeFile().text).toBe(`${TEXT}\n  # Spare\n  extra:\n    type: OS::Cinder::Volume\n`);
  });

  test('a paste keeps the last changes to the work before it', async () => {
    const { id } = getState().workspace;
    typeAt(TEXT.length, '#!');
    pasteOnCanvas(TEXT.replace('web', 'other'));
    await autosaver().whenSaved();
    expect((await loadWorkspace(id)).workspace.files[0].text).toBe(`${TEXT}#!`);
  });
});
