import { expect, test, vi } from 'vitest';
import { PLAIN_FORM } from '../../hot/files';
import { HEADER } from '../../testing/stacks';
import { changesOf } from '../../testing/updates';
import { getState, setState, tryValue, useChanges } from '..';
import { projectOf } from '../document/project';
import { newFile, openNew } from '../persistence/workspaces';
import { startTestStore } from '../testing';
import { useCloud } from './state';

startTestStore();

const key = (salt) =>
  `resources:\n  key:\n    type: OS::Heat::RandomString\n    properties:\n      salt: ${salt}\n`;
const expectChanges = (changes) =>
  vi.waitFor(() => expect(changesOf(useChanges.getState().impact)).toEqual(changes), { timeout: 20_000 });

/** The first files are the baseline of the second. */
function compare(before, after, stack = undefined) {
  openNew('Before', before);
  const baseline = { label: 'before', ...projectOf(getState().workspace), stack };
  openNew('After', after);
  // A comparison waits for the first drawing, and nothing draws here.
  setState({ shown: { drawingFailure: 'none' } });
  useChanges.setState({ baseline, impact: undefined });
}

test.each([{ eol: '\r\n' }, { bom: true }, { encoding: 'windows-1252' }])(
  'a script that is only saved in another way is a change: %j',
  async (form) => {
    const root = newFile('main.yaml', HEADER + key('{get_file: a.sh}'));
    compare([root, newFile('a.sh', 'café\n')], [root, newFile('a.sh', 'café\n', { ...PLAIN_FORM, ...form })]);
    await expectChanges({ key: 'replaced' });
  },
);

test('a block that no longer ends its file gains the newline that the client trimmed', async () => {
  const text = HEADER + key('|\n        pepper');
  compare([newFile('main.yaml', text)], [newFile('main.yaml', `${text}  more: {type: OS::Heat::None}\n`)]);
  await expectChanges({ key: 'replaced', more: 'added' });
});

test('a hidden value that the linked stack was given is neither the old default nor the new', async () => {
  const files = (value) => [
    newFile(
      'main.yaml',
      `${HEADER}parameters:\n  salt: {type: string, hidden: true, default: ${value}}\n${key('{get_param: salt}')}`,
    ),
  ];
  compare(files('old'), files('new'), 'shop-id');
  await expectChanges({ key: 'replaced' });
  useCloud.setState({
    link: { name: 'shop', id: 'shop-id', seen: null, typed: [] },
    withheld: { parameters: ['salt'], defaults: [], pinned: [] },
  });
  await expectChanges({});
  tryValue('salt', 'old');
  await expectChanges({ key: 'unknown' });
});
