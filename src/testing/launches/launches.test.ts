// `npm test` launches a small sample. `npm run launches` launches them all, and prints the figures for the manual.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasOpenStackServer, startOpenStackServer } from '../openstack-server';
import { SEED, seededRandom, trials } from '../random';
import { lacksValues, launched, warningsAbout } from './launch';
import { mutated } from './mutate';
import { blocks, composed, ROOT, shop, starters } from './projects';

/** Returns the first so many of the generated projects that pass a test. */
function sampleOf(count, generate, isFit) {
  const [dice, projects] = [seededRandom(SEED), []];
  for (let number = 1; projects.length < count; number++) {
    const project = generate(dice, number);
    if (isFit(project)) projects.push(project);
  }
  return projects.map((project) => [project.name, project]);
}

/** The files cannot tell whether something of a name exists, or what hardware there is. */
const DEPENDS_ON_THE_CLOUD = /could not be found|Insufficient compute/;

const READY_MADE = [...starters(), ...blocks()];
const isClean = ({ status, delete: deletion }) =>
  status === 'CREATE_COMPLETE' && deletion.status === 'DELETE_COMPLETE';

test.each(READY_MADE.map((project) => [project.name, project]))('%s gets no warning', (_, project) => {
  expect(warningsAbout(project)).toEqual([]);
});

describe.skipIf(!hasOpenStackServer)('a real cloud', () => {
  let cloud = null;
  beforeAll(async () => {
    cloud = await startOpenStackServer();
    return () => cloud.stop();
  });

  test('creates a shop made by gestures, with every web server in the pool', async () => {
    const report = await launched(cloud, shop());
    expect(report).toMatchObject({ status: 'CREATE_COMPLETE', delete: { status: 'DELETE_COMPLETE' } });
    const ofKind = (wanted) => Object.entries(report.resources).filter(([, { kind }]) => kind === wanted);
    const webAddresses = ofKind('port').flatMap(([path, { fixed_ips }]) =>
      path.startsWith('web/') ? fixed_ips[0].address : [],
    );
    expect([ofKind('server').length, ofKind('volume').length, webAddresses.length]).toEqual([4, 1, 2]);
    expect(report.resources.pool.members.map(({ address }) => address).sort()).toEqual(webAddresses.sort());
  });

  const random = sampleOf(
    trials(1, 20),
    composed,
    (project) => !lacksValues(project) && warningsAbout(project).length === 0,
  );
  const readyMade = READY_MADE.slice(0, trials(1, Infinity)).map((project) => [project.name, project]);
  test.each([...readyMade, ...random])('creates and deletes %s', async (_, project) => {
    const report = await launched(cloud, project);
    expect(isClean(report), `${report.reason ?? report.delete.reason}\n${project.files[ROOT]}`).toBe(true);
  });

  describe('refuses a mistake only if Hotplate warns of it, or cannot know:', () => {
    const tally = { launched: 0, refused: 0, flagged: 0, dependOnTheCloud: 0 };
    afterAll(() => console.info('Mistakes:', tally));
    // Hotplate's errors are what Heat itself refuses, and other tests compare those.
    const passesHeat = (project) => warningsAbout(project).every(({ severity }) => severity !== 'error');

    test.each(sampleOf(trials(2, 60), (dice) => mutated(dice, dice.pick(READY_MADE)), passesHeat))(
      '%s',
      async (_, project) => {
        const { status, reason } = await launched(cloud, project);
        const [isRefused, isFlagged] = [status !== 'CREATE_COMPLETE', warningsAbout(project).length > 0];
        tally.launched++;
        if (isRefused) tally.refused++;
        if (isRefused && isFlagged) tally.flagged++;
        if (!isRefused || isFlagged) return;
        tally.dependOnTheCloud++;
        expect(reason).toMatch(DEPENDS_ON_THE_CLOUD);
      },
    );
  });
});
