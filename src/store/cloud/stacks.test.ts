import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PLAIN_FORM } from '../../hot/files';
import { callServer, OutOfContact, ServerCallFailed } from '../../storage';
import { eventsOf } from '../../testing/stack-events';
import { HEADER } from '../../testing/stacks';
import { changesOf } from '../../testing/updates';
import { analysisOptions, clearTrialValues, getState, tryValue, useChanges } from '..';
import { newFile, openNew } from '../persistence/workspaces';
import { startTestStore } from '../testing';
import { createStack, useCreateForm } from './create';
import { deleteStack } from './delete';
import { forgetStack, setLink } from './link';
import { fetchRunning, linkRunning, openRunning } from './running';
import { start } from './session';
import { useCloud, useStatusMarks } from './state';
import { planUpdate, updateStack } from './update';
import { isUpdatedElsewhere, useWatch } from './watch';

startTestStore();

vi.mock('../../storage/server', async (original) => ({ ...(await original()), callServer: vi.fn() }));

const TEXT = `${HEADER}parameters:
  size: {type: number, default: 8}
  salt: {type: string, hidden: true}
resources:
  key:
    type: OS::Heat::RandomString
    properties:
      length: {get_param: size}
      salt: {get_param: salt}
`;
const REF = { name: 'shop', id: 'shop-id' };
const LATER = '2024-01-02T00:00:00Z';
const fault = (kind, message = `It is ${kind}.`) => new ServerCallFailed({ kind, message });

vi.stubGlobal('addEventListener', () => {});
const stored = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
});

/** What the server has to tell. `on` answers a call in another way. */
const heatAtRest = () => ({
  stack: { ...REF, status: 'CREATE_COMPLETE', reason: '', updated: null, hidden: ['salt'], outputs: [] },
  content: { template: TEXT, files: {}, environments: [], parameters: { size: '12' } },
  withheld: { parameters: ['salt'], defaults: [], pinned: ['salt'] },
  events: [],
  resources: [],
  on: {},
});
let heat = heatAtRest();
const ANSWERS = {
  'cloud/identity': () => ({ identity: { cloud: 'lab', project: 'demo', user: 'ann', region: null } }),
  'stack/list': () => ({ stacks: heat.exists ? [heat.stack] : [] }),
  'stack/show': () => ({ ...heat.stack }),
  'stack/content': () => ({ ...heat.content, withheld: heat.withheld }),
  'stack/resources': () => ({ resources: heat.resources }),
  'stack/events': ({ after }) => {
    const events = eventsOf(...heat.events);
    return { events: events.slice(events.findIndex(({ id }) => id === after) + 1) };
  },
  'stack/create': () => {
    heat.exists = true;
    return REF;
  },
  'stack/update': () => REF,
};
const requests = (name) =>
  callServer.mock.calls.filter(([called]) => called === name).map(([, request]) => request);
const failing =
  (error, effect = () => {}) =>
  () => {
    effect();
    throw error;
  };
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const link = () => useCloud.getState().link;

callServer.mockImplementation(async (name, request) => {
  const answer = heat.on[name] ?? heat.on.all ?? ANSWERS[name];
  if (!answer) throw fault('missing');
  return answer(request);
});
await start();

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  heat = heatAtRest();
  openNew('Shop', [newFile('main.yaml', TEXT)]);
  useCreateForm.setState({ name: 'shop' });
  callServer.mockClear();
});
afterEach(() => setLink(undefined));

describe('a watch', () => {
  const watch = async () => {
    setLink({ ...REF, seen: null, typed: [] });
    await pass(0);
  };
  const mark = () => [...useStatusMarks.getState().values()].map(({ words }) => words).join();

  test('backs off while the cloud is away, and then catches up', async () => {
    heat.stack.status = 'CREATE_IN_PROGRESS';
    heat.events = ['CREATE_IN_PROGRESS', 'key CREATE_IN_PROGRESS'];
    heat.resources = [{ resourcePath: ['key'], status: 'CREATE_IN_PROGRESS' }];
    await watch();
    heat.on.all = failing(fault('unreachable'));
    await pass(60);
    expect([mark(), useCloud.getState().cloudError.kind, requests('stack/events').length]).toEqual([
      'creating',
      'unreachable',
      7,
    ]);

    heat.on = {};
    heat.events.push('key CREATE_COMPLETE');
    await pass(30);
    expect([mark(), useCloud.getState().cloudError, useWatch.getState().cloudError]).toEqual([
      'complete',
      undefined,
      undefined,
    ]);
  });

  test('asks a stack at rest only for events, and notices an update from elsewhere', async () => {
    await watch();
    await pass(60);
    expect([requests('stack/show').length, requests('stack/resources').length]).toEqual([1, 1]);
    heat.stack.updated = LATER;
    heat.events = ['UPDATE_IN_PROGRESS', 'UPDATE_COMPLETE'];
    await pass(5);
    expect(isUpdatedElsewhere(link(), useWatch.getState().stack)).toBe(true);
  });

  test('does not take a deletion for an update from elsewhere', () => {
    const deleted = { ...heat.stack, status: 'DELETE_IN_PROGRESS', updated: LATER };
    expect(isUpdatedElsewhere({ ...REF, seen: null, typed: [] }, deleted)).toBe(false);
  });

  test('starts afresh if Heat has dropped the last event, and ends with the stack', async () => {
    heat.events = ['CREATE_IN_PROGRESS', 'key CREATE_COMPLETE'];
    await watch();
    heat.on['stack/events'] = ({ after }) =>
      after ? failing(fault('missing'))() : ANSWERS['stack/events']({});
    heat.events.push('DELETE_IN_PROGRESS', 'key DELETE_COMPLETE', 'DELETE_COMPLETE');
    heat.stack.status = 'DELETE_COMPLETE';
    await pass(5);
    callServer.mockClear();
    await pass(60);
    expect([mark(), useWatch.getState().timeline.events.length, callServer.mock.calls]).toEqual([
      'deleted',
      5,
      [],
    ]);
  });

  test('leaves no marks on other work', async () => {
    heat.resources = [{ resourcePath: ['key'], status: 'CREATE_COMPLETE' }];
    await watch();
    expect(mark()).toBe('complete');
    openNew('Other', [newFile('main.yaml', TEXT)]);
    expect([mark(), link()]).toEqual(['', undefined]);
  });
});

describe('a create', () => {
  test('sends the values of declared parameters, and stores none', async () => {
    for (const name of ['salt', 'gone']) tryValue(name, 'pepper');
    await createStack();
    expect(requests('stack/create')).toMatchObject([{ name: 'shop' }]);
    expect(requests('stack/create')[0].parameters).toEqual({ salt: 'pepper' });
    expect([link(), useChanges.getState().baseline.stack]).toMatchObject([{ ...REF, expected: 1 }, REF.id]);
    expect([...stored.values()].join()).toMatch(/^(?!.*pepper).*shop-id/);
  });

  test.each(['expired', 'forbidden', 'conflict', 'too-large', 'server', 'garbled', 'unreachable'])(
    'that is %s says so, and loses nothing',
    async (kind) => {
      tryValue('salt', 'pepper');
      heat.on['stack/create'] = failing(fault(kind));
      await createStack();
      expect(useCreateForm.getState()).toEqual({
        name: 'shop',
        isCreating: false,
        launchError: { kind, message: `It is ${kind}.` },
      });
      expect([getState().session.trialValues, link(), requests('stack/create').length]).toEqual([
        { salt: 'pepper' },
        undefined,
        1,
      ]);
    },
  );

  test('that is over quota is sent only if the user insists', async () => {
    openNew('Disk', [
      newFile('main.yaml', `${HEADER}resources: {a: {type: OS::Cinder::Volume, properties: {size: 9}}}`),
    ]);
    heat.on['cloud/quotas'] = () => ({ quotas: { gigabytes: { limit: 10, used: 2 } } });
    await createStack();
    expect([useCreateForm.getState().overQuota.shortages.length, requests('stack/create')]).toEqual([1, []]);
    await createStack({ ignoresQuota: true });
    expect([useCreateForm.getState().overQuota, link().name]).toEqual([undefined, 'shop']);
  });

  test('in doubt is looked for, and not sent again if it turns up late', async () => {
    heat.on['stack/create'] = failing(fault('uncertain'));
    await createStack();
    expect([useCreateForm.getState().launchError.kind, link()]).toEqual(['uncertain', undefined]);
    heat.exists = true;
    await createStack();
    expect([link().id, requests('stack/create').length]).toEqual([REF.id, 1]);
  });

  test('never takes a stack that was there before for its own', async () => {
    heat.exists = true;
    await createStack();
    expect([useCreateForm.getState().launchError.kind, link(), requests('stack/create')]).toEqual([
      'conflict',
      undefined,
      [],
    ]);
  });

  test('of a template that names a missing file stops at that line', async () => {
    openNew('Shop', [newFile('main.yaml', TEXT.replace('{get_param: salt}', '{get_file: salt.txt}'))]);
    await createStack();
    expect([useCreateForm.getState().launchError.place.line, requests('stack/create')]).toEqual([10, []]);
  });
});

describe('an update', () => {
  const changes = async () => changesOf((await planUpdate(link())).impact);

  test('of linked work keeps the stack’s values, and cannot tell whether a retyped secret differs', async () => {
    linkRunning(await fetchRunning(REF));
    expect([getState().session.trialValues, await changes()]).toEqual([{ size: '12' }, {}]);
    expect((await planUpdate(link())).hidden).toEqual({ kept: ['salt'], sent: [], newDefaults: [] });
    tryValue('salt', 'pepper');
    expect(await changes()).toEqual({ key: 'unknown' });
  });

  test('knows the secret that this page has sent, until someone else updates the stack', async () => {
    tryValue('size', '12');
    tryValue('salt', 'pepper');
    await createStack();
    expect(await changes()).toEqual({});
    tryValue('salt', 'paprika');
    expect(await changes()).toEqual({ key: 'replaced' });
    heat.stack.updated = LATER;
    expect(await changes()).toEqual({ key: 'unknown' });
  });

  test('in doubt counts as made only if the stack shows it', async () => {
    openRunning(await fetchRunning(REF));
    const plan = await planUpdate(link());
    heat.on['stack/update'] = failing(new OutOfContact('gone'));
    await expect(updateStack(plan)).rejects.toThrow('No update of shop has been seen');
    heat.on['stack/update'] = failing(fault('uncertain'), () =>
      Object.assign(heat.stack, { updated: LATER }),
    );
    await updateStack(plan);
    await pass(1);
    expect([requests('stack/update').map(({ seen }) => seen), link().seen]).toEqual([[null, null], LATER]);
  });
});

describe('values belong to one stack', () => {
  const OTHER = { name: 'other', id: 'other-id' };
  const linkOther = async () => {
    heat.stack = { ...heat.stack, ...OTHER };
    heat.content = { ...heat.content, parameters: { size: '20' } };
    linkRunning(await fetchRunning(OTHER));
    await updateStack(await planUpdate(link()));
    return requests('stack/update');
  };

  test.each([forgetStack, () => {}])('so the next one gets none of them: %#', async (unlink) => {
    linkRunning(await fetchRunning(REF));
    tryValue('salt', 'pepper');
    unlink();
    expect((await linkOther()).map(({ id, parameters }) => [id, parameters])).toEqual([
      [OTHER.id, { size: '20' }],
    ]);
  });

  test('and come back if the unlinking is taken back', async () => {
    tryValue('salt', 'pepper');
    await createStack();
    forgetStack();
    expect(getState().session.trialValues).toEqual({});
    getState().notice.action.run();
    expect([link().id, getState().session.trialValues]).toEqual([REF.id, { salt: 'pepper' }]);
  });
});

describe('a hidden value', () => {
  const withDefault = (value) => TEXT.replace('hidden: true', `hidden: true, default: ${value}`);
  const outcome = ({ impact, hidden }) => ({ changes: changesOf(impact), ...hidden });
  const NOTHING = { changes: {}, kept: [], sent: [], newDefaults: [] };
  const openWithEnvironment = () =>
    openNew(
      'Shop',
      [newFile('main.yaml', TEXT), newFile('env.yaml', 'parameters: {size: 12, salt: from-file}')],
      'main.yaml',
      ['env.yaml'],
    );
  const linkText = async (text) => {
    openNew('Shop', [newFile('main.yaml', text)]);
    linkRunning(await fetchRunning(REF));
  };

  test('that was typed over an environment stays after a reload, and update after update', async () => {
    openWithEnvironment();
    tryValue('salt', 'pepper');
    await createStack();
    // A reload forgets what was typed, on both sides.
    clearTrialValues();
    useChanges.setState({ values: {} });
    for (const _ of ['first', 'second']) {
      const plan = await planUpdate(link());
      expect(outcome(plan)).toEqual({ ...NOTHING, kept: ['salt'] });
      await updateStack(plan);
    }
    expect(requests('stack/update').map(({ pinned }) => pinned)).toEqual([['salt'], ['salt']]);

    const fromFile = await planUpdate(link(), []);
    expect(outcome(fromFile)).toEqual({ ...NOTHING, changes: { key: 'unknown' }, sent: ['salt'] });
    await updateStack(fromFile);
    expect(outcome(await planUpdate(link()))).toEqual({ ...NOTHING, sent: ['salt'] });
  });

  test.each([
    [['salt'], { kept: ['salt'] }],
    [[], { changes: { key: 'unknown' }, sent: ['salt'] }],
  ])('of a stack that is linked stays if somebody typed it: %j', async (pinned, expected) => {
    heat.withheld.pinned = pinned;
    openWithEnvironment();
    linkRunning(await fetchRunning(REF));
    const plan = await planUpdate(link());
    expect([outcome(plan), plan.alsoInFiles]).toEqual([
      { ...NOTHING, ...expected },
      [{ name: 'salt', file: 'env.yaml' }],
    ]);
  });

  test('that came from a default changes with that default', async () => {
    heat.content.template = withDefault('old');
    heat.withheld = { parameters: [], defaults: [], pinned: [] };
    await linkText(withDefault('old'));
    expect(outcome(await planUpdate(link()))).toEqual({ ...NOTHING, kept: ['salt'] });
    await linkText(withDefault('new'));
    expect(outcome(await planUpdate(link()))).toEqual({
      ...NOTHING,
      changes: { key: 'replaced' },
      newDefaults: ['salt'],
    });
  });

  test('that the stack was given is not taken for the default', async () => {
    heat.content.template = withDefault('old');
    await linkText(withDefault('new'));
    expect(outcome(await planUpdate(link()))).toEqual({ ...NOTHING, kept: ['salt'] });
    tryValue('salt', 'old');
    expect(outcome(await planUpdate(link()))).toEqual({
      ...NOTHING,
      changes: { key: 'unknown' },
      sent: ['salt'],
    });
    await pass(0);
    expect(useCloud.getState().withheld).toEqual({ parameters: ['salt'], defaults: [], pinned: [] });
  });
});

test('a file that is only saved in another way is a change, and is sent and evaluated so', async () => {
  const template = TEXT.replace('{get_param: salt}', '{get_file: "file:///salt.txt"}');
  heat.content = { ...heat.content, template, files: { 'file:///salt.txt': 'café\n' } };
  const form = { ...PLAIN_FORM, encoding: 'windows-1252' };
  openNew('Shop', [
    newFile('main.yaml', template.replace('file:///', '')),
    newFile('salt.txt', 'café\n', form),
  ]);
  linkRunning(await fetchRunning(REF));
  const { sent, impact } = await planUpdate(link());
  expect([sent.content.files, changesOf(impact)]).toEqual([
    { 'file:///salt.txt': 'Y2Fm6Qo=\n' },
    { key: 'replaced' },
  ]);
  expect(analysisOptions(getState()).forms).toEqual({ 'salt.txt': form });
});

test('a delete in doubt counts as made only if the stack shows it', async () => {
  heat.on['stack/delete'] = failing(fault('uncertain'));
  await expect(deleteStack(REF)).rejects.toThrow('No deletion of shop has been seen');
  heat.stack.status = 'DELETE_IN_PROGRESS';
  await deleteStack(REF);
  expect([getState().notice.text, requests('stack/delete').length]).toEqual(['Heat is deleting shop.', 2]);
});
