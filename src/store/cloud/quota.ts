/** Compares a create or update with the project's free quota, before it is sent. */
import { type Impact, withContents } from '../../hot/impact';
import { checkQuotas, type QuotaCheck } from '../../hot/launch';
import type { ResourcePath } from '../../hot/stack';
import { callServer } from '../../storage';
import { services } from '../services';
import { getState } from '../state';
import { type StackVersion, sideRequestFor } from './impact';
import { allOf } from './progress';
import { actionOf, isDeleted } from './timeline';
import { useWatch } from './watch';

/** The linked stack as it runs, and what an update does to it. */
interface Running {
  readonly before: StackVersion;
  readonly impact: Impact;
}

const UNCHECKED: QuotaCheck = { shortages: [], isComplete: false };

/** Never fails, since a quota that cannot be read must not stand in the way of a launch. */
export function compareWithQuotas(after: StackVersion, running?: Running): Promise<QuotaCheck> {
  return compare(after, running).catch(() => UNCHECKED);
}

async function compare(wanted: StackVersion, running: Running | undefined): Promise<QuotaCheck> {
  const total = (version: StackVersion, leftOut: readonly ResourcePath[] = []) =>
    services().totalSide(sideRequestFor(version), leftOut);
  const unbuilt = running ? unbuiltPaths() : [];
  const [{ quotas }, after, before, staying] = await Promise.all([
    callServer('cloud/quotas', {}),
    total(wanted),
    running && total(running.before, unbuilt),
    running && total(running.before, [...unbuilt, ...pathsThatGo(running.impact)]),
    // The sizes of flavors may still be on their way.
    services().cloud.factsRequest,
  ]);
  if (!after || (running && !before)) return UNCHECKED;
  return checkQuotas({ after, before, staying }, quotas, getState().cloud);
}

/** What a failed stack never came to create takes nothing from a quota yet. */
function unbuiltPaths(): ResourcePath[] {
  return allOf(useWatch.getState().resources)
    .filter(
      (each) => actionOf(each) === 'INIT' || isDeleted(each) || (each.phase === 'failed' && each.id === ''),
    )
    .map(({ resourcePath }) => resourcePath);
}

function pathsThatGo({ resources }: Impact): ResourcePath[] {
  return withContents(resources)
    .filter(({ change }) => change === 'replaced' || change === 'deleted')
    .map(({ resourcePath }) => resourcePath);
}
