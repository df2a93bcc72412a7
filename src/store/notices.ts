import type { Refusal } from '../hot/syntax';
import { setState, showOverlay } from './state';
import { goToLine } from './view/cursor';

export interface Notice {
  readonly tone: 'info' | 'error';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void } | undefined;
}

export function notify(text: string, action?: Notice['action']): void {
  setState({ notice: { tone: 'info', text, action } });
}

export function notifyError(text: string, action?: Notice['action']): void {
  setState({ notice: { tone: 'error', text, action } });
}

export function notifyRefusal(refusal: Refusal): void {
  notifyError(refusal.reason, remedyFor(refusal));
}

/** What the user can do next about a refusal. */
export function remedyFor({ line, needs }: Refusal): Notice['action'] {
  if (needs !== undefined)
    return { label: `Upgrade to ${needs}…`, run: () => showOverlay({ kind: 'upgrade', to: needs }) };
  return line === undefined ? undefined : { label: `Go to line ${line}`, run: () => goToLine(line) };
}

export function dismissNotice(): void {
  setState({ notice: undefined });
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message.replace(/\.$/, '') : String(error);
}
