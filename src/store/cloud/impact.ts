/** What sending one content does to a stack that runs another. */
import { type Impact, withContents } from '../../hot/impact';
import { filesInUse, type StackContent, workspaceFrom, yamlOf } from '../../hot/launch';
import type { WithheldValues } from '../../hot/model';
import { startComparer } from '../../worker';
import type { SideRequest } from '../../worker/comparer';
import type { KnownSecrets } from './hidden-values';
import { Halt } from './launch-error';

export interface Side {
  readonly content: StackContent;
  /** The hidden values that the stack has on this side, though `content` lacks them. */
  readonly withheld?: WithheldValues;
  /** Those of them that the page knows. */
  readonly secrets?: KnownSecrets;
}

export const NO_STACK: Side = { content: { template: '', files: {}, environments: [], parameters: {} } };

let comparer: ReturnType<typeof startComparer> | undefined;
/** The paths that the worker holds. */
const held = { before: [] as string[], after: [] as string[] };

/** Both sides are laid out alike, so that the way in which Heat stores a stack makes no difference. */
export async function impactBetween(before: Side, after: Side): Promise<Impact> {
  comparer ??= startComparer();
  const keys = [before, after].flatMap(({ content }) => [...filesInUse(content).keys()]);
  const answer = await comparer.compare(requestOf(before, 'before', keys), requestOf(after, 'after', keys));
  if (answer.status === 'compared') return answer.impact;
  const subject = answer.side === 'before' ? 'The template that the stack runs' : 'The root template';
  throw new Halt({ kind: 'invalid', message: `${subject} cannot be read, so nothing can be compared.` });
}

/** No file of a stack gets this path, since it has a colon. */
const SECRETS_FILE = 'hotplate:secrets';

function requestOf(
  { content, withheld, secrets }: Side,
  side: keyof typeof held,
  keys: readonly string[],
): SideRequest {
  const project = workspaceFrom(content, undefined, keys);
  const secretsFile = yamlOf({ parameter_defaults: secrets?.defaults ?? {} });
  const files = new Map(project.files).set(SECRETS_FILE, secretsFile);
  const gone = held[side].filter((path) => !files.has(path));
  held[side] = [...files.keys()];
  return {
    changed: files,
    gone,
    root: project.root,
    environments: [...project.environments, SECRETS_FILE],
    parameters: secrets?.parameters ?? {},
    placeholders: {},
    withheld,
  };
}

/** How many resources are sure to have events. */
export function countTouched({ resources }: Impact): number {
  return withContents(resources).filter(({ change }) => change !== 'unchanged' && change !== 'unknown')
    .length;
}
