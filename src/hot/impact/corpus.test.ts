import { describe, expect, test } from 'vitest';
import { judged } from '../../testing/heat';
import { hasShared, readShared } from '../../testing/shared';
import { changesOf, impactBetween, impactOn } from '../../testing/updates';
import { Stack } from '../evaluate';
import { read } from '../model';
import { impactOf, reasonText, withContents } from '.';

describe.skipIf(!hasShared)('real templates', () => {
  const stride = process.env.HOTPLATE_TRIALS ? 1 : 6;

  test('an identical template changes nothing, with values or without, but what every update replaces', () => {
    const templates = judged().filter((_, index) => index % stride === 0);
    const surprises = templates.flatMap(({ path, text, launch, bare }) => {
      const reading = read(text);
      if (reading.status !== 'template') return [];
      return [launch, bare].flatMap((values) => {
        const { resources, failures } = impactOf(
          Stack.root(reading.template, values),
          Stack.root(reading.template, values),
        );
        const reasons = withContents(resources)
          .filter(({ change, inside }) => change !== 'unchanged' && inside.length === 0)
          .map(({ reasons: [first] }) => reasonText(first));
        const unexpected = reasons.filter(
          (reason) => !/^(every update replaces|replacement_policy is)/.test(reason),
        );
        return [...unexpected, ...failures].slice(0, 1).map((reason) => `${path}: ${reason}`);
      });
    });
    expect(templates.length).toBeGreaterThan(70);
    expect(surprises).toEqual([]);
  });

  const trap = (name, variant = '') =>
    impactBetween(readShared(`traps/baseline/${name}.yaml`), readShared(`traps/${name}${variant}.yaml`));

  test('a lower count drops the last member, unless removal_policies names another', () => {
    const blind = trap('group-shrink-wrong-member');
    expect(changesOf(blind)).toEqual({ workers: 'updated', 'workers/2': 'deleted' });
    expect(impactOn(blind, 'workers')).toMatchObject({
      reasons: expect.arrayContaining(['member 2 is deleted', 'members 0 and 1 stay']),
      notes: [expect.stringContaining('removal_policies')],
    });
    const chosen = trap('group-shrink-wrong-member', '.fixed');
    expect(changesOf(chosen)).toEqual({ workers: 'updated', 'workers/1': 'deleted' });
    expect(impactOn(chosen, 'workers').reasons).toContain('members 0 and 2 stay');
  });

  test('an edit to user_data replaces the server, unless its policy ignores it', () => {
    expect(impactOn(trap('user-data-edit-replaces-server'), 'db')).toMatchObject({
      change: 'replaced',
      reasons: ['user_data changed, so db is replaced (user_data_update_policy is REPLACE)'],
      losses: ['Everything on its local disks is lost.'],
    });
    expect(impactOn(trap('user-data-edit-replaces-server', '.fixed'), 'db')).toMatchObject({
      change: 'updated',
      losses: [],
      notes: [expect.stringContaining('does not run')],
    });
  });
});
