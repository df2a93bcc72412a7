import { expect, test } from 'vitest';
import { readTrap } from '../../testing/traps';
import { changesOf, impactBetween, impactOn } from '../../testing/updates';

const trap = (name, variant = '') =>
  impactBetween(readTrap(`baseline/${name}.yaml`), readTrap(`${name}${variant}.yaml`));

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
