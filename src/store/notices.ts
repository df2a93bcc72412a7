import { setState } from './state';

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

export function dismissNotice(): void {
  setState({ notice: undefined });
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message.replace(/\.$/, '') : String(error);
}
