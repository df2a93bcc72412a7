/** Works out what an update does to a running stack, from what Heat has and what it would be sent. */

import { type Impact, withContents } from '../../hot/impact';
import { filesInUse, type StackContent, workspaceFrom, yamlOf } from '../../hot/launch';
import type { WithheldValues } from '../../hot/model';
import type { SideRequest } from '../../worker';
import { services } from '../services';
import type { KnownSecrets } from './hidden-values';
import { LaunchRefused } from './launch-error';

export interface StackVersion {
  readonly content: StackContent;
  /** The hidden values that the stack has on this side, though `content` lacks them. */
  readonly withheld?: WithheldValues;
  /** The withheld values that the page knows. */
  readonly secrets?: KnownSecrets;
}

export const NO_STACK: StackVersion = {
  content: { template: '', files: {}, environments: [], parameters: {} },
};

/** Both sides are turned into projects in the same way, so that how Heat stores a stack causes no differences. */
export async function impactBetween(before: StackVersion, after: StackVersion): Promise<Impact> {
  const keys = [before, after].flatMap(({ content }) => [...filesInUse(content).keys()]);
  const answer = await services().compare(sideRequestFor(before, keys), sideRequestFor(after, keys));
  if (answer.status === 'compared') return answer.impact;
  const subject = answer.side === 'before' ? 'The template that the stack runs' : 'The root template';
  throw new LaunchRefused({
    kind: 'invalid',
    message: `${subject} cannot be read, so nothing can be compared.`,
  });
}

/** No file of a stack gets this path, since it has a colon. */
const SECRETS_FILE = 'hotplate:secrets';

export function sideRequestFor(
  { content, withheld, secrets }: StackVersion,
  keys: readonly string[] = [],
): SideRequest {
  const project = workspaceFrom(content, undefined, keys);
  const secretsFile = yamlOf({ parameter_defaults: secrets?.defaults ?? {} });
  const files = new Map(project.files).set(SECRETS_FILE, secretsFile);

  return {
    files,
    root: project.root,
    environments: [...project.environments, SECRETS_FILE],
    parameters: secrets?.parameters ?? {},
    placeholders: {},
    withheld,
  };
}

/** Counts the resources that are certain to have events during the update. */
export function countTouched({ resources }: Impact): number {
  return withContents(resources).filter(({ change }) => change !== 'unchanged' && change !== 'unknown')
    .length;
}
