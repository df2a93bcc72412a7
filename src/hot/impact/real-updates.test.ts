/** Updates that were made on a real cloud, against what is worked out here. */
import { expect, test } from 'vitest';
import answers from '../../testing/real-updates/answers.json';
import { REAL_UPDATES } from '../../testing/real-updates/cases';
import { impactBetween } from '../../testing/updates';
import { MAY_FAIL } from '../kinds/updates';
import { withContents } from '.';

/** How these end depends on which of two steps is faster, or on Heat's release. */
const UNDECIDED = [
  'server: mapping becomes an attachment',
  'server: attachment becomes a mapping',
  'server: renamed, booted from a volume',
  'server: renamed, on its own port',
  'port: renamed, with a fixed address',
  'subnet: renamed',
  'subnet: moved, under a replaced server',
  'router: interface renamed',
  'floating IP: renamed',
  'trunk: renamed',
  'volume: attachment renamed',
  'volume: grows while booted from',
  'pool: renamed',
];

test.each(REAL_UPDATES)('$name', ({ name, before, after }) => {
  const { failure, replaced } = answers[name];
  const { failures, resources } = impactBetween(before, after);
  const all = withContents(resources);
  const mayFail = all.some(({ notes }) => notes.some((note) => note.startsWith(MAY_FAIL)));
  const said = failures.length > 0 ? 'fails' : mayFail ? 'may fail' : 'works';
  expect(said, failure).toBe(UNDECIDED.includes(name) ? 'may fail' : failure ? 'fails' : 'works');
  // The cloud also lists the ports and volumes that a server makes for itself, and names an attachment after its volume.
  if (replaced)
    expect(
      all.flatMap(({ change, resourcePath }) => (change === 'replaced' ? resourcePath.join('/') : [])).sort(),
    ).toEqual(replaced.filter((path) => !path.includes(':') && path !== 'mount'));
});
