/** Updates the linked stack in two steps: it makes a plan for the user to see, and then sends exactly that plan. */
import type { Impact } from '../../hot/impact';
import { alignedWith, type HiddenValueChanges, hiddenValueChanges, valuesKeptBy } from '../../hot/launch';
import type { CloudCalls, StackDetails, StackUpdate } from '../../protocol';
import { mayHaveSucceeded, toCloudError } from './cloud-error';
import { callCloud } from './connection';
import { knownSecrets, NO_SECRETS, withPinned } from './hidden-values';
import { countTouched, impactBetween, type StackVersion } from './impact';
import { LaunchRefused } from './launch-error';
import type { StackLink } from './link';
import { fieldsOf, noteAccepted, type PreparedStack, pickValues, prepareStack } from './outgoing';
import { fetchRunning } from './running';
import { isUpdatedElsewhere, pollNow } from './watch';

export interface UpdatePlan {
  /** The stack as it was when the plan was made. */
  readonly stack: StackDetails;
  readonly sent: PreparedStack;
  readonly impact: Impact;
  /** The two versions that `impact` compares. */
  readonly before: StackVersion;
  readonly after: StackVersion;
  readonly isUpdatedElsewhere: boolean;
  readonly hidden: HiddenValueChanges;
  /** The hidden parameters that may have one value in the stack and another in an environment, with that file. */
  readonly alsoInFiles: readonly { readonly name: string; readonly file: string }[];
  /** The hidden parameters that keep the stack's value whatever an environment says. */
  readonly pinned: readonly string[];
}

export type UpdatePreview = CloudCalls['stack/preview-update']['reply'];

/** Plans against what the stack runs now, whatever the baseline is. By default, typed hidden values are kept. */
export async function planUpdate(link: StackLink, wantedPinned = link.typed): Promise<UpdatePlan> {
  const sent = prepareStack();
  const { stack, content: running, withheld: all } = await fetchRunning(link);
  const isElsewhere = isUpdatedElsewhere(link, stack);
  const content = alignedWith(running, sent.content);
  const isUntyped = (name: string): boolean => !Object.hasOwn(content.parameters, name);
  const withheld = withPinned(all, wantedPinned.filter(isUntyped));
  const kept = valuesKeptBy(content, withheld);
  const secrets = isElsewhere ? NO_SECRETS : knownSecrets(link, all);
  const keptSecrets = {
    parameters: pickValues(kept.parameters, secrets.parameters),
    defaults: pickValues(kept.defaults, secrets.defaults),
  };
  // A value that was given for a root parameter overrides an entry of that name in `parameter_defaults`.
  const before = { content: running, withheld: { ...all, pinned: all.parameters }, secrets };
  const after = { content, withheld: { ...kept, pinned: kept.parameters }, secrets: keptSecrets };
  const impact = await impactBetween(before, after);
  const alsoInFiles = fieldsOf(sent.project).flatMap(({ name, setBy, default: value }) => {
    const mayDiffer = all.parameters.includes(name) && secrets.parameters[name] !== value;
    return setBy && isUntyped(name) && (mayDiffer || withheld.pinned.includes(name))
      ? { name, file: setBy }
      : [];
  });
  const hidden = hiddenValueChanges(running, content, withheld);
  return {
    stack,
    sent,
    impact,
    before,
    after,
    isUpdatedElsewhere: isElsewhere,
    hidden,
    alsoInFiles,
    pinned: withheld.pinned,
  };
}

export function fetchUpdatePreview(plan: UpdatePlan): Promise<UpdatePreview> {
  return callCloud('stack/preview-update', requestOf(plan));
}

export async function updateStack(plan: UpdatePlan): Promise<void> {
  const { name, id, updated: seen } = plan.stack;
  try {
    await callCloud('stack/update', requestOf(plan));
  } catch (error) {
    pollNow();
    if (!mayHaveSucceeded(error)) throw error;
    const now = await callCloud('stack/show', { name, id }).catch(() => undefined);
    if (!now || now.updated === seen)
      throw new LaunchRefused({
        kind: 'uncertain',
        message: `${toCloudError(error).message} No update of ${name} has been seen so far, and none is sent again until you have compared anew.`,
      });
  }
  const link = { name, id, seen, awaitsOwnUpdate: true, expected: countTouched(plan.impact) };
  noteAccepted(plan.sent, link, plan.pinned);
}

function requestOf({ stack: { name, id, updated }, sent, pinned }: UpdatePlan): StackUpdate {
  return { ...sent.content, name, id, seen: updated, pinned };
}
