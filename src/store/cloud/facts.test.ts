import { expect, test, vi } from 'vitest';
import { callServer, ServerCallFailed } from '../../storage';
import { getState } from '../state';
import { startTestStore } from '../testing';
import { refreshFacts } from './facts';
import { useCloud } from './state';

startTestStore();

vi.mock('../../storage/server', async (original) => ({ ...(await original()), callServer: vi.fn() }));

/** Each kind's names, or the kind of fault that asking for it meets. */
async function factsAfter(answers, otherwise = []) {
  callServer.mockImplementation(async (name, { kind }) => {
    if (name === 'cloud/networking') throw new ServerCallFailed({ kind: 'missing', message: 'No Neutron.' });
    const answer = answers[kind] ?? otherwise;
    if (typeof answer === 'string') throw new ServerCallFailed({ kind: answer, message: `It is ${answer}.` });
    return { facts: answer.map((name) => ({ name })) };
  });
  await refreshFacts();
  return getState().cloud;
}

test('a refused list is a gap beside the others, and what is known outlasts an outage', async () => {
  expect(await factsAfter({})).toBeUndefined();
  useCloud.setState({ identity: { cloud: 'lab' } });

  const answers = { flavors: ['m10', 'm2'], images: 'forbidden', resourceTypes: ['OS::Heat::None'] };
  const known = await factsAfter(answers);
  expect(known.types).toEqual(['OS::Heat::None']);
  expect(known.lists['nova.flavor'].items.map(({ name }) => name)).toEqual(['m2', 'm10']);
  expect(known.lists['glance.image']).toMatchObject({ items: [], gap: 'It is forbidden.' });
  // New facts would have the template analysed afresh.
  expect(await factsAfter(answers)).toBe(known);

  const away = await factsAfter({}, 'unreachable');
  expect([away.types, away.lists['nova.flavor']]).toEqual([known.types, known.lists['nova.flavor']]);
});
