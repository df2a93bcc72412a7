import { SHARE_PREFIX } from '../../storage';
import { causeOf } from '../notices';

/** The fragment of a text that is a share link, whichever site it points to. */
export function shareFragmentOf(text: string): string | undefined {
  const [, fragment] = /^\s*<?https?:\/\/[^\s#]*(#.*)$/s.exec(text) ?? [];
  return fragment?.startsWith(SHARE_PREFIX) ? fragment : undefined;
}

/** Opens a link's work as a new workspace, or else returns why not. */
export async function openShared(fragment: string): Promise<string | undefined> {
  // The code that reads a link is large, and most visits need none of it.
  return import('./share-link').then(
    ({ openSharedWork }) => openSharedWork(fragment),
    (error) => `The share link could not be opened: ${causeOf(error)}.`,
  );
}
