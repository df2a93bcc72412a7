/** Checking the work on show with Heat, and making a stack of it. */
import { create } from 'zustand';
import type { PlannedResource, StackRef } from '../../protocol';
import { newWorkspaceId } from '../../storage';
import { leavesDoubt, troubleOf } from './cloud-error';
import { callCloud, listStacks } from './connection';
import { countTouched, impactBetween, NO_STACK } from './impact';
import { Halt, type Setback, setbackOf } from './launch-error';
import { noteAccepted, type Outgoing, outgoing } from './outgoing';

/** It is apart from the form, so that closing that loses nothing. */
export interface Launch {
  readonly name: string;
  readonly isCreating: boolean;
  /** A create that got no answer, and of which no stack has been seen so far. */
  readonly inDoubt?: Attempt | undefined;
  readonly setback?: Setback | undefined;
}

export const useLaunch = create<Launch>(() => ({ name: '', isCreating: false }));

interface Attempt {
  readonly name: string;
  readonly sent: Outgoing;
  readonly expected: number | undefined;
}

export function whyNotStackName(name: string): string | undefined {
  if (name === '') return 'The stack needs a name.';
  return /^[a-zA-Z][\w.-]{0,254}$/.test(name)
    ? undefined
    : 'A name starts with a letter, and has at most 255 letters, digits, dots, dashes and underscores.';
}

/** What Heat would create. Its validation is quick but shallow, so a preview follows. */
export async function checkStack(): Promise<readonly PlannedResource[]> {
  const { content } = outgoing();
  await callCloud('stack/validate', content);
  // Heat previews nothing under a name that is taken.
  const name = `preview-${newWorkspaceId()}`;
  return (await callCloud('stack/preview', { ...content, name })).resources;
}

export async function createStack(): Promise<void> {
  const { name, isCreating } = useLaunch.getState();
  if (isCreating) return;
  useLaunch.setState({ isCreating: true, setback: undefined });
  try {
    await createOnce(name.trim());
    useLaunch.setState({ isCreating: false });
  } catch (error) {
    useLaunch.setState({ isCreating: false, setback: setbackOf(error) });
  }
}

async function createOnce(name: string): Promise<void> {
  const fault = whyNotStackName(name);
  if (fault) throw new Halt({ kind: 'invalid', message: fault });
  const sent = outgoing();
  // If the answer is lost, an older stack of that name must not be taken for the new one.
  const [existing, expected] = await Promise.all([
    stackNamed(name),
    // Heat has the better words for a template that cannot be read.
    impactBetween(NO_STACK, sent).then(countTouched, () => undefined),
  ]);
  const { inDoubt } = useLaunch.getState();
  if (existing && inDoubt?.name === name) return accept(inDoubt, existing);
  if (existing) throw new Halt({ kind: 'conflict', message: `There is already a stack named ${name}.` });

  const attempt = { name, sent, expected };
  const made = await callCloud('stack/create', { ...sent.content, name }).catch((error: unknown) =>
    lookAfter(error, attempt),
  );
  accept(attempt, made);
}

async function lookAfter(error: unknown, attempt: Attempt): Promise<StackRef> {
  if (!leavesDoubt(error)) throw error;
  useLaunch.setState({ inDoubt: attempt });
  const made = await stackNamed(attempt.name).catch(() => undefined);
  if (made) return made;
  throw new Halt({
    kind: 'uncertain',
    message: `${troubleOf(error).message} No stack ${attempt.name} has been seen so far. Create looks for it again before it sends anything.`,
  });
}

async function stackNamed(name: string): Promise<StackRef | undefined> {
  return (await listStacks()).find((stack) => stack.name === name);
}

function accept({ sent, expected }: Attempt, { name, id }: StackRef): void {
  useLaunch.setState({ inDoubt: undefined });
  noteAccepted(sent, { name, id, seen: null, expected });
}
