import { fitsWorkspace, LIMITS, OVER_FILE_LIMIT, OVER_WORKSPACE_LIMIT } from '../../hot/limits';
import type { WorkspaceFile } from '../../storage';
import { notifyError } from '../notices';

/** Of a line of base64 and its line end. */
const BYTES_PER_BASE64 = 57 / 77;

/** Why files may not become these. What is already past a limit may still shrink. */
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

/** Complains of a paste that no file could hold, before any time is spent on it. */
export function refusesPaste(text: string): boolean {
  const isTooLarge = text.length > LIMITS.fileBytes;
  if (isTooLarge) notifyError(`The pasted text is ${OVER_FILE_LIMIT}.`);
  return isTooLarge;
}

/** A character counts as a byte: this runs at each keystroke, and must not refuse what was let in as a file. */
function sizeOf({ text, form }: WorkspaceFile): number {
  return form.encoding === 'binary' ? Math.floor(text.length * BYTES_PER_BASE64) : text.length;
}

function totalOf(files: readonly WorkspaceFile[]): number {
  return files.reduce((sum, file) => sum + sizeOf(file), 0);
}
