/** Checks the open workspace with Heat, and creates a stack from it. */
import { create } from 'zustand';
import type { QuotaCheck } from '../../hot/launch';
import type { PlannedResource, StackRef } from '../../protocol';
import { newWorkspaceId } from '../../storage';
import { mayHaveSucceeded, toCloudError } from './cloud-error';
import { callCloud, listStacks, logInAgainIfRefused } from './connection';
import { countTouched, impactBetween, NO_STACK } from './impact';
import { type LaunchError, LaunchRefused, toLaunchError } from './launch-error';
import { noteAccepted, type PreparedStack, prepareStack } from './outgoing';
import { compareWithQuotas } from './quota';

/** The state of the form that creates a stack. It is kept here, so that closing the form loses nothing. */
export interface CreateForm {
  readonly name: string;
  readonly isCreating: boolean;
  /** A create request that got no answer, and whose stack has not been seen so far. */
  readonly inDoubt?: Attempt | undefined;
  readonly launchError?: LaunchError | undefined;
  /** Why the last create was held back. The user may ask for it anyway. */
  readonly overQuota?: QuotaCheck | undefined;
}

export const useCreateForm = create<CreateForm>(() => ({ name: '', isCreating: false }));

interface Attempt {
  readonly name: string;
  readonly sent: PreparedStack;
  readonly expected: number | undefined;
}

export function whyNotStackName(name: string): string | undefined {
  if (name === '') return 'The stack needs a name.';
  return /^[a-zA-Z][\w.-]{0,254}$/.test(name)
    ? undefined
    : 'A name starts with a letter, and has at most 255 letters, digits, dots, dashes and underscores.';
}

export interface StackCheck {
  readonly resources: readonly PlannedResource[];
  readonly quota: QuotaCheck;
}

/** Returns what Heat would create. Heat's validation is quick but shallow, so a preview follows it. */
export async function checkStack(): Promise<StackCheck> {
  const { content } = prepareStack();
  await callCloud('stack/validate', content);
  // Heat previews nothing under a name that is taken.
  const name = `preview-${newWorkspaceId()}`;
  const [{ resources }, quota] = await Promise.all([
    callCloud('stack/preview', { ...content, name }),
    compareWithQuotas({ content }),
  ]);
  return { resources, quota };
}

/** A stack that is over the project's quota is not sent, unless the quota is ignored. */
export async function createStack({ ignoresQuota = false } = {}): Promise<void> {
  const { name, isCreating } = useCreateForm.getState();
  if (isCreating) return;
  useCreateForm.setState({ isCreating: true, launchError: undefined, overQuota: undefined });
  try {
    await logInAgainIfRefused();
    await createOnce(name.trim(), ignoresQuota);
    useCreateForm.setState({ isCreating: false });
  } catch (error) {
    useCreateForm.setState({ isCreating: false, launchError: toLaunchError(error) });
  }
}

async function createOnce(name: string, ignoresQuota: boolean): Promise<void> {
  const fault = whyNotStackName(name);
  if (fault) throw new LaunchRefused({ kind: 'invalid', message: fault });
  const sent = prepareStack();
  // If the answer is lost, an older stack of that name must not be taken for the new one.
  const [existing, expected, quota] = await Promise.all([
    stackNamed(name),
    // If the template cannot be read, the request is still sent, since Heat's error message is better than ours.
    impactBetween(NO_STACK, sent).then(countTouched, () => undefined),
    ignoresQuota ? undefined : compareWithQuotas(sent),
  ]);
  const { inDoubt } = useCreateForm.getState();
  if (existing && inDoubt?.name === name) return accept(inDoubt, existing);
  if (existing)
    throw new LaunchRefused({ kind: 'conflict', message: `There is already a stack named ${name}.` });
  if (quota?.shortages.length) return useCreateForm.setState({ overQuota: quota });

  const attempt = { name, sent, expected };
  const made = await callCloud('stack/create', { ...sent.content, name }).catch((error: unknown) =>
    findAfterLostAnswer(error, attempt),
  );
  accept(attempt, made);
}

async function findAfterLostAnswer(error: unknown, attempt: Attempt): Promise<StackRef> {
  if (!mayHaveSucceeded(error)) throw error;
  useCreateForm.setState({ inDoubt: attempt });
  const made = await stackNamed(attempt.name).catch(() => undefined);
  if (made) return made;
  throw new LaunchRefused({
    kind: 'uncertain',
    message: `${toCloudError(error).message} No stack ${attempt.name} has been seen so far. Create looks for it again before it sends anything.`,
  });
}

async function stackNamed(name: string): Promise<StackRef | undefined> {
  return (await listStacks()).find((stack) => stack.name === name);
}

function accept({ sent, expected }: Attempt, { name, id }: StackRef): void {
  useCreateForm.setState({ inDoubt: undefined });
  noteAccepted(sent, { name, id, seen: null, expected });
}
