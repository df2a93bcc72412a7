import { strToU8, type ZipOptions, zipSync } from 'fflate';
import { encodeFile } from '../../hot/files';
import { type PortableWorkspace, SIDECAR_PATH, writeSidecar } from '../sidecar';
import { whyUnsafe } from './paths';

/**
 * Zips each file as it would be saved, with the sidecar. If a sidecar is among the files, Hotplate could not read
 * it, so it is kept unchanged. Throws if a path would unzip outside its folder.
 */
export function writeZip(workspace: PortableWorkspace, options?: ZipOptions): Uint8Array<ArrayBuffer> {
  const entries = new Map([[SIDECAR_PATH, strToU8(writeSidecar(workspace))]]);
  for (const { path, text, form } of workspace.files) {
    const objection = whyUnsafe(path);
    if (objection) throw new Error(`“${path}” has to be renamed first, because ${objection}`);
    entries.set(path, encodeFile(text, form));
  }
  return zipSync(Object.fromEntries(entries), options);
}
