/** What sending one content does to a stack that runs another. */
import { type Impact, withContents } from '../../hot/impact/impact';
import { type StackContent, workspaceFrom } from '../../hot/launch';
import { startComparer } from '../../worker';
import type { SideRequest } from '../../worker/comparer';
import type { State } from '../state';
import { Halt } from './setback';

export interface Side {
  readonly content: StackContent;
  /** The values of hidden parameters that are known, though `content` lacks them. */
  readonly secrets?: State['tried'];
}

export const NO_STACK: Side = { content: { template: '', files: {}, environments: [], parameters: {} } };

let comparer: ReturnType<typeof startComparer> | undefined;
/** The paths that the worker holds. */
const held = { before: [] as string[], after: [] as string[] };

/** Both sides are laid out alike, so that the way in which Heat stores a stack makes no difference. */
export async function impactBetween(before: Side, after: Side): Promise<Impact> {
  comparer ??= startComparer();
  const answer = await comparer.compare(requestOf(before, 'before'), requestOf(after, 'after'));
  if (answer.status === 'compared') return answer.impact;
  const subject = answer.side === 'before' ? 'The template that the stack runs' : 'The root template';
  throw new Halt({ kind: 'invalid', message: `${subject} cannot be read, so nothing can be compared.` });
}

function requestOf({ content, secrets = {} }: Side, side: keyof typeof held): SideRequest {
  const { files, root, environments } = workspaceFrom(content);
  const gone = held[side].filter((path) => !files.has(path));
  held[side] = [...files.keys()];
  return { changed: files, gone, root, environments, parameters: secrets, placeholders: {} };
}

/** How many resources are sure to have events. */
export function countTouched({ resources }: Impact): number {
  return withContents(resources).filter(({ change }) => change !== 'unchanged' && change !== 'unknown')
    .length;
}
