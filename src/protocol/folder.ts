import type { FileForm } from '../hot/files';

/** Paths are relative to the served folder, with `/`. A version is a hash of a file's bytes. */
export interface FolderCalls {
  /** `also` names files to list besides those that the server finds by itself. */
  'folder/list': { request: { also: readonly string[] } & Allowance; reply: FolderListing };
  /** A file that has gone meanwhile is left out. */
  'folder/read': { request: { paths: readonly string[] } & Allowance; reply: { files: readonly DiskFile[] } };
  'folder/save': { request: { changes: readonly FileChange[] }; reply: SaveResult };
  /** HEAD and the branches, or none if the folder is in no git repository. */
  'folder/revisions': { request: Record<string, never>; reply: { names: readonly string[] } };
  /** The folder as git has it. A file that git ignores comes from disk. */
  'folder/revision': {
    request: { name: string; also: readonly string[] } & Allowance;
    reply: { commit: string; files: readonly FileContent[] };
  };
}

interface Allowance {
  /** The paths of files that the user has chosen to open although they hold credentials. */
  readonly allowed?: readonly string[] | undefined;
}

export interface FolderListing {
  /** Identifies the folder. It is the same for every run of `hotplate open` on the same path. */
  readonly id: string;
  readonly name: string;
  /** The file that was named on the command line, if the argument was not a folder. */
  readonly entry?: string | undefined;
  readonly files: readonly Pick<DiskFile, 'path' | 'version' | 'mode'>[];
  /** Files that exist but cannot be opened. A reason is a clause, such as “it is a folder”. */
  readonly skipped: readonly { readonly path: string; readonly reason: string }[];
  /** The skipped paths that hold credentials, which the user may choose to open anyway. */
  readonly withheld: readonly string[];
}

export interface DiskFile {
  readonly path: string;
  readonly version: string;
  readonly text: string;
  readonly form: FileForm;
  readonly mode: number;
}

export type FileContent = Pick<DiskFile, 'path' | 'text' | 'form'>;

export interface FileChange {
  readonly path: string;
  /** The version to replace, or null for a file that must not exist yet. */
  readonly over: string | null;
  /** Null deletes the file. `mode` is for a new file: one that exists keeps its own. */
  readonly content: {
    readonly text: string;
    readonly form: FileForm;
    readonly mode?: number | undefined;
  } | null;
}

export type SaveResult =
  /** The new version for each change, in order. */
  | { readonly ok: true; readonly versions: readonly (string | null)[] }
  /** These files are not at the versions given, so nothing was written. */
  | { readonly ok: false; readonly stale: readonly string[] };
