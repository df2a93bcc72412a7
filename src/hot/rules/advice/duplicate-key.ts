import { MASK } from '../../evaluate';
import { equal } from '../../syntax';
import { nodeSearch } from '../queries/nodes';
import type { Rule } from '../rule';

const mapsWithRepeats = nodeSearch((node) => node.kind === 'map' && !node.isAsWritten);

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  summary: 'A map has the same key twice, and Heat keeps only the last.',
  *check({ stack, document }) {
    for (const { node, path } of mapsWithRepeats(document)) {
      if (node.kind !== 'map') continue;
      for (const entry of node.members) {
        const kept = node.entries.get(entry.name);
        if (!kept || kept === entry || entry.name === '<<') continue;
        // A resource that is repeated exactly was probably meant to be a second one. Any other exact repeat loses
        // nothing.
        const isHarmless = equal(entry.value.data, kept.value.data) && path.join() !== 'resources';
        const name = stack.secrets.isWrittenAt(path) ? MASK : entry.name;
        const advice =
          typeof path.at(-1) === 'number' && !node.flow
            ? 'If that begins another item of the list, it lacks its dash. Otherwise remove one.'
            : 'Rename or remove one of them.';
        yield {
          severity: isHarmless ? 'hint' : 'warning',
          message: isHarmless
            ? `${name} is repeated further down with the same value. Remove one.`
            : `${name} is defined again further down, so Heat ignores this one. ${advice}`,
          path: [...path, entry.name],
          range: entry.key,
        };
      }
    }
  },
};
