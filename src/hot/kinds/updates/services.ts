/** Types of the smaller services that can lose data without being replaced. */
import { entryOf, isKnown, itemsOf, Unknown, type Value } from '../../evaluate';
import { wordOf } from '../../syntax';
import { abridged } from '../../words';
import { type Edit, type Effect, UPDATED, type UpdateRules } from './effects';

export const TROVE_INSTANCE: UpdateRules = {
  onChange(property, { before, after, differs }) {
    if (property !== 'databases') return undefined;
    const [oldNames, names] = [databaseNames(before.databases), databaseNames(after.databases)];
    const isStillListed = (old: Value): boolean => names.some((name) => differs(old, name) === false);
    const gone = oldNames.filter((old) => !isStillListed(old));
    if (gone.length === 0)
      return { ...UPDATED, note: 'Any database that was made outside the template is dropped.' };
    if (!isKnown(gone) || !isKnown(names))
      return { ...UPDATED, isDoubtful: true, loss: 'Each database that is no longer listed is dropped.' };
    const subject = gone.length > 1 ? 'The databases' : 'The database';
    const verb = gone.length > 1 ? 'are' : 'is';
    return {
      ...UPDATED,
      loss: `${subject} ${abridged(gone.map(wordOf))} ${verb} dropped, with all the data.`,
    };
  },
  loss: () => 'All its databases are lost.',
};

function databaseNames(databases: Value | undefined): Value[] {
  if (databases instanceof Unknown) return [databases];
  return itemsOf(databases).map((database) => entryOf(database, 'name') ?? database);
}

const NODES_LOST = 'Its nodes, and everything on them, are lost.';

export const CLUSTER: UpdateRules = { loss: () => NODES_LOST };

export const MAGNUM_CLUSTER: UpdateRules = {
  ...CLUSTER,
  onChange: (property, edit) =>
    property === 'node_count' || property === 'master_count' ? ofShrinking(property, edit) : undefined,
};

const NEW_PROFILE: Effect = {
  ...UPDATED,
  isDoubtful: true,
  because: 'a new profile may rebuild servers',
  loss: 'What is on their disks is lost.',
};

export const SENLIN_CLUSTER: UpdateRules = {
  ...CLUSTER,
  onChange(property, edit) {
    if (property === 'profile') return NEW_PROFILE;
    return property === 'desired_capacity' ? ofShrinking(property, edit) : undefined;
  },
};

export const SENLIN_NODE: UpdateRules = {
  loss: () => 'Everything on its local disks is lost.',
  onChange: (property) => (property === 'profile' ? NEW_PROFILE : undefined),
};

function ofShrinking(property: string, { before, after }: Edit): Effect | undefined {
  const [old, count] = [before[property], after[property]];
  const isCounted = typeof old === 'number' && typeof count === 'number';
  if (isCounted && count >= old) return undefined;
  return {
    ...UPDATED,
    isDoubtful: !isCounted,
    loss: 'Some of its nodes are deleted, with everything on them.',
  };
}
