/** Updating the stack that the work on show belongs to: first a plan, and then just what that has shown. */
import type { Impact } from '../../hot/impact';
import { workspaceFrom } from '../../hot/launch';
import type { CloudCalls, StackDetails, StackUpdate } from '../../protocol';
import { useChanges } from '../changes-state';
import type { State } from '../state';
import { callCloud } from './connection';
import { countTouched, impactBetween } from './impact';
import type { StackLink } from './link';
import { noteAccepted, type Outgoing, only, outgoing } from './outgoing';
import { fetchRunning, givenValues } from './running';
import { Halt } from './setback';
import { leavesDoubt, troubleOf } from './trouble';
import { isUpdatedElsewhere, lookNow } from './watch';

export interface UpdatePlan {
  /** As it was when the plan was made. */
  readonly stack: StackDetails;
  readonly sent: Outgoing;
  readonly impact: Impact;
  readonly isUpdatedElsewhere: boolean;
  /** The stack's hidden parameters: those that keep their values, and those that are sent. */
  readonly hidden: Readonly<Record<'kept' | 'sent', readonly string[]>>;
}

export type HeatsPlan = CloudCalls['stack/preview-update']['reply'];

/** Compares with what the stack runs now, whatever the baseline is. */
export async function planUpdate(link: StackLink): Promise<UpdatePlan> {
  const sent = outgoing();
  const { stack, content } = await fetchRunning(link);
  const isElsewhere = isUpdatedElsewhere(link, stack);
  const given = givenValues(workspaceFrom(sent.content));
  const kept = stack.hidden.filter((name) => !Object.hasOwn(given, name));
  const secrets = isElsewhere ? {} : secretsOf(stack);
  const impact = await impactBetween(
    { content, secrets },
    { content: sent.content, secrets: only(kept, secrets) },
  );
  const hidden = { kept, sent: stack.hidden.filter((name) => !kept.includes(name)) };
  return { stack, sent, impact, isUpdatedElsewhere: isElsewhere, hidden };
}

/** Heat withholds them, but they are known if this work is what the stack was last sent. */
function secretsOf({ id, hidden }: StackDetails): State['tried'] {
  const { baseline, values } = useChanges.getState();
  return baseline?.stack === id ? only(hidden, { ...givenValues(baseline), ...values }) : {};
}

export function askHeatsPlan(plan: UpdatePlan): Promise<HeatsPlan> {
  return callCloud('stack/preview-update', requestOf(plan));
}

export async function updateStack(plan: UpdatePlan): Promise<void> {
  const { name, id, updated: seen } = plan.stack;
  try {
    await callCloud('stack/update', requestOf(plan));
  } catch (error) {
    lookNow();
    if (!leavesDoubt(error)) throw error;
    const now = await callCloud('stack/show', { name, id }).catch(() => undefined);
    if (!now || now.updated === seen)
      throw new Halt({
        kind: 'uncertain',
        message: `${troubleOf(error).message} No update of ${name} has been seen so far, and none is sent again until you have compared anew.`,
      });
  }
  noteAccepted(plan.sent, { name, id, seen, awaitsOwnUpdate: true, expected: countTouched(plan.impact) });
}

function requestOf({ stack: { name, id, updated }, sent }: UpdatePlan): StackUpdate {
  return { ...sent.content, name, id, seen: updated };
}
