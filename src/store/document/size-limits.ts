import { fitsWorkspace, LIMITS, OVER_FILE_LIMIT, OVER_WORKSPACE_LIMIT } from '../../hot/limits';
import type { WorkspaceFile } from '../../storage';
import { notifyError } from '../notices';

/** A line of base64 holds 57 bytes in 77 characters, counting its line end. */
const BYTES_PER_BASE64 = 57 / 77;

/** Returns a message if the new files would exceed a size limit. Files that already exceed one may still shrink. */
export function exceededSizeLimit(
  before: readonly WorkspaceFile[],
  after: readonly WorkspaceFile[],
): string | undefined {
  const tooLarge = after.find(
    (file) =>
      sizeOf(file) > LIMITS.fileBytes &&
      !before.some((old) => old.path === file.path && sizeOf(old) >= sizeOf(file)),
  );
  if (tooLarge) return `Nothing was changed: ${tooLarge.path} would be ${OVER_FILE_LIMIT}.`;
  const total = totalOf(after);
  const fits =
    fitsWorkspace(after.length, total) || (after.length <= before.length && total <= totalOf(before));
  return fits ? undefined : `Nothing was changed: this work would be ${OVER_WORKSPACE_LIMIT}.`;
}

/** Refuses a paste that is too large for a file, with a notice, before any time is spent on parsing it. */
export function refusesPaste(text: string): boolean {
  const isTooLarge = text.length > LIMITS.fileBytes;
  if (isTooLarge) notifyError(`The pasted text is ${OVER_FILE_LIMIT}.`);
  return isTooLarge;
}

/** Counts a character as a byte. This runs at each keystroke, and must not refuse a file that was allowed to open. */
function sizeOf({ text, form }: WorkspaceFile): number {
  return form.encoding === 'binary' ? Math.floor(text.length * BYTES_PER_BASE64) : text.length;
}

function totalOf(files: readonly WorkspaceFile[]): number {
  return files.reduce((sum, file) => sum + sizeOf(file), 0);
}
