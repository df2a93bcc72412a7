import { expect, test, vi } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { changesOf } from '../../testing/updates';
import { getState, pasteOverAll, setBaselineValue, setState, tryValue, undo, useChanges } from '..';
import { commit } from '../document/commit';
import { newFile, openNew } from '../persistence/workspaces';
import { startTestStore } from '../testing';

startTestStore();

const TEXT = `${HEADER}parameters:
  key: {type: string}
  zone: {type: string, default: east}
resources:
  web: {type: OS::Nova::Server, properties: {key_name: {get_param: key}}}
  data: {type: OS::Cinder::Volume, properties: {availability_zone: {get_param: zone}}}
`;

const expectChanges = (changes) =>
  vi.waitFor(() => expect(changesOf(useChanges.getState().impact)).toEqual(changes), { timeout: 20_000 });

async function open(...others) {
  openNew('Shop', [newFile('main.yaml', TEXT), ...others]);
  // A comparison waits for the first drawing, and nothing draws here.
  setState({ shown: { drawingFailure: 'none' } });
  await expectChanges({});
}

test('a trial value changes a default, and is compared with an unknown where the baseline has none', async () => {
  await open();
  tryValue('key', 'mine');
  tryValue('zone', 'west');
  await expectChanges({ data: 'replaced', web: 'unknown' });
  setBaselineValue('key', 'theirs');
  setBaselineValue('zone', 'west');
  await expectChanges({ web: 'replaced' });
});

test('to choose an environment is no change, and to edit it is', async () => {
  const environment = newFile('live.yaml', 'parameters: {zone: west}');
  await open(environment);
  commit({
    label: 'Applies',
    text: `${TEXT}  new: {type: OS::Heat::None}\n`,
    workspace: { environments: ['live.yaml'] },
  });
  await expectChanges({ new: 'added' });
  const files = [getState().workspace.files[0], { ...environment, text: 'parameters: {zone: north}' }];
  commit({ label: 'Edits', workspace: { files } });
  await expectChanges({ new: 'added', data: 'replaced' });
});

test('broken YAML keeps the last answer, and says that it is out of date', async () => {
  await open();
  commit({ label: 'Breaks', text: `${TEXT}  bad: {` });
  await vi.waitFor(() => expect(useChanges.getState().obstacle).toContain('cannot be read'), {
    timeout: 20_000,
  });
  expect(useChanges.getState().impact.resources).toHaveLength(2);
});

test('a paste of another stack starts afresh until it is undone, and one of the same stack is compared', async () => {
  await open();
  const baseline = () => useChanges.getState().baseline.files.get('main.yaml');
  const other = `${HEADER}resources:\n  net: {type: OS::Neutron::Net}\n`;
  pasteOverAll(other);
  expect(baseline()).toBe(other);
  undo();
  expect(baseline()).toBe(TEXT);
  pasteOverAll(TEXT.replace('east', 'south'));
  await expectChanges({ data: 'replaced' });
});
