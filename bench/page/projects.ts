import { summarise } from '../measure';
import { type Benchmark, type Result, timeResult } from '../report';
import { largeGroup, manyFiles } from '../stacks/projects';
import { typeInName, typeInValue } from './actions';
import { inFreshProfiles } from './browser-user';
import { withSite } from './site';

/** Opens each project, and types in one of its nested templates. */
export const projects: Benchmark = () =>
  withSite(async (site) => {
    const results: Result[] = [];
    for (const [label, { files, nested }] of [
      ['500 files', manyFiles(500)],
      ['1,000 nested members', largeGroup(1000)],
    ] as const) {
      const { user, times } = await inFreshProfiles(site, (fresh) => fresh.openFiles(files));
      await user.showFile(nested.path, nested.server);
      const { drawn } = await typeInValue(user, nested.server, 'warning');
      const renamed = await typeInName(user, nested.server);
      await user.leave();
      results.push(
        timeResult(
          `Key in a nested file to canvas and problems, in a value, ${label}`,
          100,
          summarise(drawn),
        ),
        timeResult(
          `Key in a nested file to canvas and problems, in a name, ${label}`,
          100,
          summarise(renamed.drawn),
        ),
        timeResult(`Opening to a usable canvas, ${label}`, 2000, summarise(times)),
      );
    }
    return results;
  });
