import type { FileForm } from '../hot/files';
import type { View } from '../hot/topology';
import type { Positions } from '../layout';
import type { DiskLink } from './disk-link';

export interface WorkspaceFile {
  readonly path: string;
  /** The text with LF line ends and no BOM. `form` says how to restore the original bytes. */
  readonly text: string;
  readonly form: FileForm;
  readonly positions: Positions;
  /** The view that the file was last drawn in. */
  readonly view?: View | undefined;
  /** The last text that could be read, which the canvas goes on showing while `text` cannot be. */
  readonly lastGood?: string | undefined;
  /** The file's permissions on disk, which it keeps when it is renamed. */
  readonly mode?: number | undefined;
}

export interface Workspace {
  readonly id: string;
  readonly name: string;
  readonly files: readonly [WorkspaceFile, ...WorkspaceFile[]];
  /** The path of the file on show. */
  readonly active: string;
  /** The path of the template that is launched. */
  readonly root: string;
  /** The paths of the environment files that apply, in order. */
  readonly environments: readonly string[];
  /** The texts of files that are named but lie outside the workspace, by URL or path. They are never exported. */
  readonly copies?: Readonly<Record<string, string>> | undefined;
  readonly disk?: DiskLink | undefined;
}

/** `crypto.randomUUID` is missing on a site that is served over plain HTTP. */
export function newWorkspaceId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
