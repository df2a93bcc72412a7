import { deflateSync } from 'fflate';
import { decodeAnyFile, fromBase64, toBase64 } from '../hot/files';
import { LIMITS, MB } from '../hot/limits';
import { readZip, writeZip } from './archive';
import { inflateWithin } from './archive/inflate';
import { SHARE_PREFIX } from './share-prefix';

import { applySidecar, type FilesWithSidecar, type PortableWorkspace } from './sidecar';

/**
 * A share link holds a workspace in its fragment, which browsers do not send: `#share=FORMAT.LENGTH.DATA`. The
 * data is the workspace's zip, so it passes the same checks as any zip. The zip is uncompressed and then deflated
 * as a whole, since the files of a stack have much in common.
 */

/** Raise it only together with a reader for the old one: links live on in mail and tickets. */
const SHARE_FORMAT = 1;
const MAX_UNPACKED_MB = LIMITS.linkBytes / MB;
/** Firefox opens no URL longer than this. Chrome's limit is twice as long. */
export const MAX_LINK_LENGTH = 2 ** 20;
/** A fixed date in the zip makes the same workspace always give the same link. */
const NO_DATE = new Date(2000, 0);

export type ShareLinkResult =
  | { readonly ok: true; readonly work: FilesWithSidecar; readonly faults: readonly string[] }
  | { readonly ok: false; readonly reason: string };

/** Throws if the workspace is more than a link may unpack to. */
export function writeFragment(workspace: PortableWorkspace, limitMb = MAX_UNPACKED_MB): string {
  const zip = writeZip(workspace, { level: 0, mtime: NO_DATE });
  if (zip.length > limitMb * MB) throw new Error(`the files are over the limit of ${limitMb} MB`);
  const data = toBase64(deflateSync(zip, { level: 9 }))
    .replace(/[\n=]/g, '')
    .replaceAll('+', '-')
    .replaceAll('/', '_');
  return `${SHARE_PREFIX}${SHARE_FORMAT}.${data.length}.${data}`;
}

export function readFragment(fragment: string, limitMb = MAX_UNPACKED_MB): ShareLinkResult {
  const refused = (why: string): ShareLinkResult => ({ ok: false, reason: `This share link ${why}.` });
  // Mail folds long lines, and a sentence's full stop may cling to the end.
  const unfolded = fragment.slice(SHARE_PREFIX.length).replace(/\s|%20|%0[AD]/gi, '');
  const [, format, length, rest = ''] = /^(\d+)(?:\.(\d+)\.([\w-]*))?/.exec(unfolded) ?? [];
  if (Number(format) > SHARE_FORMAT) return refused('was made by a newer Hotplate');
  if (length === undefined || rest.length < Number(length)) {
    const share = length === undefined ? '' : `: it has ${rest.length} of its ${length} characters of data`;
    return refused(`is cut short${share}. Ask for the whole link, or for a zip`);
  }

  const data = rest.slice(0, Number(length)).replaceAll('-', '+').replaceAll('_', '/');
  const isBase64 = data.length % 4 !== 1;
  const zip = isBase64 ? inflateWithin(fromBase64(data), limitMb * MB) : undefined;
  if (zip?.fault === 'limit') return refused(`unpacks to more than the limit of ${limitMb} MB`);
  if (!zip || zip.fault) return refused('is damaged. Ask for it again, or for a zip');
  const unzipped = readZip(zip.bytes, 'This share link');
  if (!unzipped.ok) return unzipped;
  const work = applySidecar(
    unzipped.files.map(({ path, bytes }) => ({ path, ...decodeAnyFile(bytes), positions: {} })),
  );
  return { ok: true, work, faults: [...unzipped.faults, ...(work.fault ? [work.fault] : [])] };
}
