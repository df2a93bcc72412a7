import { notifyError, openShared, shareFragmentOf } from '../../store';

/** Opens the link that the page was loaded with, and those that come later. `resume` shows other work if none does. */
export async function followShareLinks(resume: () => Promise<void>): Promise<void> {
  window.addEventListener('hashchange', () => void openAddress().then(report));
  const fault = await openAddress();
  await resume();
  report(fault);
}

/** Whether a pasted or dropped text was a share link. */
export function openIfShareLink(text: string): boolean {
  const fragment = shareFragmentOf(text);
  if (fragment) void openShared(fragment).then(report);
  return fragment !== undefined;
}

async function openAddress(): Promise<string | undefined> {
  const fragment = shareFragmentOf(location.href);
  if (!fragment) return undefined;
  // Otherwise a reload would open another copy, over the changes made since.
  history.replaceState(history.state, '', location.pathname + location.search);
  return openShared(fragment);
}

function report(fault: string | undefined): void {
  if (fault) notifyError(fault);
}
