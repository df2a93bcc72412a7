/** Remembers which stack a workspace belongs to. The link survives a reload, and holds no parameter values. */

import { field } from '../../hot/unchecked';
import type { StackRef } from '../../protocol';
import { preferences } from '../../storage';
import { notify } from '../notices';
import { getState, setState } from '../state';
import { closeSidePanel } from '../view/panels';
import { useCloud } from './state';

export interface StackLink extends StackRef {
  /** The stack's `updated` time when the user last changed the stack, or took it as the baseline. */
  readonly seen: string | null;
  /** Heat has accepted the user's update, so the next change of `updated` is the user's own. */
  readonly awaitsOwnUpdate?: boolean | undefined;
  /** The parameters whose values the user typed. A reload forgets those, but the stack still has them. */
  readonly typed: readonly string[];
  /** How many resources the user's last create or update should touch. */
  readonly expected?: number | undefined;
}

/** The same folder may be launched on several clouds and projects. */
function keyFor(workspace: string): string {
  const { cloud, project, region } = useCloud.getState().identity ?? {};
  return `stack.${JSON.stringify([workspace, cloud, project, region])}`;
}

export function savedLink(workspace: string): StackLink | undefined {
  try {
    const link: unknown = JSON.parse(preferences.getItem(keyFor(workspace)) ?? 'null');
    return isLink(link) ? link : undefined;
  } catch {
    return undefined;
  }
}

function isLink(link: unknown): link is StackLink {
  const [name, id, seen, typed] = ['name', 'id', 'seen', 'typed'].map((key) => field(link, key));
  return Array.isArray(typed) && [name, id, seen ?? '', ...typed].every((text) => typeof text === 'string');
}

/** Saves the link. Pass `workspace` for an answer that may come after the user has opened another workspace. */
export function setLink(link: StackLink | undefined, workspace = getState().workspace.id): void {
  preferences.setItem(keyFor(workspace), JSON.stringify(link ?? null));
  if (workspace === getState().workspace.id) useCloud.setState({ link });
}

/** Unlinks the stack without changing it. Its values leave the form, so that they are not sent to the next stack. */
export function forgetStack(): void {
  const { link } = useCloud.getState();
  const { workspace } = getState();
  const { trialValues: tried } = getState().session;
  setLink(undefined);
  closeSidePanel('stack');
  if (!link || Object.keys(tried).length === 0) return;
  setState({ session: { trialValues: {} }, shown: { typed: false } });
  const linkAgain = (): void => {
    if (getState().workspace.id !== workspace.id || useCloud.getState().link) return;
    setLink(link);
    setState({ session: { trialValues: tried }, shown: { typed: false } });
  };
  notify(`Unlinked from ${link.name}. Its values have left the Parameters form.`, {
    label: 'Link again',
    run: linkAgain,
  });
}
