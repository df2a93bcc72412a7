import { entryOf, isKnown, itemsOf, Unknown, type Value } from '../../evaluate';
import { isList, wordOf } from '../../syntax';
import { abridged } from '../../words';
import { type Check, each, exactlyOne, needs } from '../common/checks';
import type { Service } from '../common/kind';
import { losesOnDelete, UPDATED } from '../common/updates';

const knownDatabases: Check = (instance) => {
  const names = new Set(instance.items('databases').map((database) => database.get('name')));
  return instance.items('users').flatMap((user) => {
    const used = user.get('databases');
    const stray = isList(used) ? used.find((name) => !names.has(name)) : undefined;
    return stray === undefined
      ? []
      : user.error(
          `Add ${user.quote('databases', String(stray))} to this instance’s databases.`,
          'databases',
        );
  });
};

function databaseNames(databases: Value | undefined): Value[] {
  if (databases instanceof Unknown) return [databases];
  return itemsOf(databases).map((database) => entryOf(database, 'name') ?? database);
}

export const TROVE: Service = {
  checks: {
    'OS::Trove::Cluster': [each('instances', each('networks', exactlyOne('has', 'network', 'port')))],
    'OS::Trove::Instance': [
      needs('filled', 'users', 'databases'),
      knownDatabases,
      each('networks', exactlyOne('filled', 'network', 'port')),
    ],
  },
  updates: {
    'OS::Trove::Instance': {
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
    },
    'OS::Trove::Cluster': losesOnDelete('All its databases are'),
  },
};
