import { SHARE_PREFIX } from '../storage';
import { causeOf, complain, notify } from './notices';
import { openNew } from './workspaces';

/** The fragment of a text that is a share link, whichever site it points to. */
export function shareFragmentOf(text: string): string | undefined {
  const [, fragment] = /^\s*<?https?:\/\/[^\s#]*(#.*)$/s.exec(text) ?? [];
  return fragment?.startsWith(SHARE_PREFIX) ? fragment : undefined;
}

/** Opens a link's work as a new workspace, or else returns why not. */
export async function openShared(fragment: string): Promise<string | undefined> {
  const shared = await import('../storage/share').then(
    ({ readFragment }) => readFragment(fragment),
    (error) => ({ ok: false, reason: `The share link could not be opened: ${causeOf(error)}.` }) as const,
  );
  if (!shared.ok) return shared.reason;
  const { name = 'Shared', root, environments, files } = shared.work;
  const [first, ...others] = files;
  if (!first) return 'This share link holds no files.';
  openNew(name, [first, ...others], root, environments);
  if (shared.faults.length > 0) complain(shared.faults.join(' '));
  else notify(`Opened “${name}” from a share link. It is a copy, and its sender does not see your changes.`);
  return undefined;
}
