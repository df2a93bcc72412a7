/** Allows traffic and takes it away, in whichever files that takes, as one undo step. */
import { allow, revoke, type StackEdited } from '../../hot/edits';
import type { Stack } from '../../hot/stack';
import { type Refusal, refuse } from '../../hot/syntax';
import type { TrafficRoute } from '../../hot/topology';
import type { Question } from '../../hot/traffic';
import { counted } from '../../hot/words';
import { fileAt, getState, withFile } from '../state';
import { notifyRefusal } from '../view/refusals';
import { commit } from './commit';
import { drawnTopStack } from './drop-plans';
import { flushPendingInput } from './pending-input';

/** The notice spells out this many side effects. The Changes panel lists them all. */
const MAX_NAMED = 4;

/** If it is refused, the refusal is returned for the caller to show. */
export function allowTraffic(question: Question): Refusal | undefined {
  return editStack((top, text) => allow(top, text, question));
}

export function revokeTraffic({ causes }: TrafficRoute): void {
  const rules = causes.flatMap(({ source, isRemovable }) => (isRemovable ? source : []));
  const refusal = editStack((top, text) => revoke(top, text, rules));
  if (refusal) notifyRefusal(refusal);
}

function editStack(change: (top: Stack, text: string) => StackEdited | Refusal): Refusal | undefined {
  flushPendingInput();
  const { workspace, shown } = getState();
  const [top, root] = [drawnTopStack(), fileAt(workspace, shown.drawing?.top)];
  if (!top || !root || shown.drawing?.analysis.status !== 'template') return refuse('Fix the YAML first.');
  const result = change(top, root.text);
  if (!result.ok) return result;
  const absent = [...result.texts.keys()].find((path) => !fileAt(workspace, path));
  if (absent !== undefined)
    return refuse(`${absent} is not among the files of this workspace, so it cannot be edited.`);

  const { label, sideEffects, texts } = result;
  const edited = [...texts].reduce((all, [path, text]) => withFile(all, path, { text }), workspace);
  const rest = sideEffects.length - MAX_NAMED;
  const more = rest > 0 ? [`Changes lists ${counted(rest, 'more effect')}.`] : [];
  const text = [`${label}.`, ...sideEffects.slice(0, MAX_NAMED), ...more].join(' ');
  commit({ label, workspace: edited }, { notice: { tone: 'info', text } });
  return undefined;
}
