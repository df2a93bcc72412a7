/** Tells the user of the files that the server has left out. */

import { counted } from '../../hot/words';
import type { FolderListing } from '../../protocol';
import { notifyError } from '../notices';
import { type WithheldFile, withhold } from '../opening/withheld';
import { services } from '../services';
import { getState, setState } from '../state';
import { linkOf, updateLink } from './status';

/** Reports each file only once. */
export function reportSkipped({ skipped, withheld }: FolderListing): void {
  // The listing may have been under way when the user let a file in.
  const current = new Set(withheld.filter((path) => !linkOf()?.allowed?.includes(path)));
  const known = getState().session.withheld;
  const kept = known.filter(({ source, path }) => source !== 'disk' || current.has(path));
  if (kept.length < known.length) setState({ session: { withheld: kept } });
  const isKnown = (path: string): boolean =>
    kept.some((file) => file.source === 'disk' && file.path === path);
  const fresh = skipped
    .filter(({ path }) => current.has(path) && !isKnown(path))
    .map(({ path, reason }): WithheldFile => ({ path, reason, source: 'disk', admit: () => allow(path) }));

  const { reported } = services().disk;
  const unreadable = skipped.filter(({ path }) => !withheld.includes(path) && !reported.has(path));
  for (const { path } of unreadable) reported.add(path);
  const [first, ...others] = unreadable;
  const sentences = [
    ...(first ? [`${first.path} is left out: ${first.reason}.`] : []),
    ...(others.length > 0 ? [`${counted(others.length, 'other path')} could not be opened either.`] : []),
  ];
  if (fresh.length > 0) withhold(fresh, sentences);
  else if (first) notifyError(sentences.join(' '));
}

/** Allows a withheld file, which the next poll of the folder then brings in. */
function allow(path: string): void {
  updateLink({ allowed: [...(linkOf()?.allowed ?? []), path] });
}
