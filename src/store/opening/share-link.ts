import { SHARE_PREFIX, type ShareLinkResult } from '../../storage';
import { errorMessage, notify, notifyError } from '../notices';
import { openNew } from '../persistence/workspaces';
import { putFile } from './add-files';
import { filterCredentials } from './credential-filter';
import { withhold } from './withheld';

/** Returns the fragment of a text that is a share link, whichever site the link points to. */
export function shareFragmentOf(text: string): string | undefined {
  const [, fragment] = /^\s*<?https?:\/\/[^\s#]*(#.*)$/s.exec(text) ?? [];
  return fragment?.startsWith(SHARE_PREFIX) ? fragment : undefined;
}

/** Opens the work in a share link's fragment as a new workspace, or else returns why not. */
export async function openShared(fragment: string): Promise<string | undefined> {
  const shared = await import('./readers').then(
    ({ readFragment }) => readFragment(fragment),
    (error): ShareLinkResult => ({
      ok: false,
      reason: `This share link could not be opened: ${errorMessage(error)}.`,
    }),
  );
  if (!shared.ok) return shared.reason;
  const { name = 'Shared', root, environments = [], files } = shared.work;
  const { admitted, withheld } = filterCredentials(files, { admit: putFile, root });
  const [first, ...others] = admitted;
  if (!first) return `This share link holds ${files.length > 0 ? 'nothing but credentials' : 'no files'}.`;
  const present = environments.filter((path) => admitted.some((file) => file.path === path));
  openNew(name, [first, ...others], root, present);

  const opened = `Opened “${name}” from a share link.`;
  if (withheld.length > 0) withhold(withheld, [opened, ...shared.faults]);
  else if (shared.faults.length > 0) notifyError(shared.faults.join(' '));
  else notify(`${opened} It is a copy, and its sender does not see your changes.`);
  return undefined;
}
