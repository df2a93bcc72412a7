import type { Refusal } from '../../hot/syntax';
import { type Notice, notifyError } from '../notices';
import { showOverlay } from '../state';
import { goToLine } from './cursor';

export function notifyRefusal(refusal: Refusal): void {
  notifyError(refusal.reason, remedyFor(refusal));
}

/** What the user can do next about a refusal. */
export function remedyFor({ line, needs }: Refusal): Notice['action'] {
  if (needs !== undefined)
    return { label: `Upgrade to ${needs}…`, run: () => showOverlay({ kind: 'upgrade', to: needs }) };
  return line === undefined ? undefined : { label: `Go to line ${line}`, run: () => goToLine(line) };
}
