import type { FileForm } from '../hot/files';
import type { Positions } from '../layout';
import type { Workspace } from './workspace';

/** Ties a workspace to the PATH of `hotplate open`. It holds no token, and no path outside the folder. */
export interface DiskLink {
  /** The id that the server gives the folder. */
  readonly id: string;
  /**
   * The version of each file that the page and the disk last agreed on, by path. It shows which side has changed
   * since.
   */
  readonly bases: ReadonlyMap<string, DiskBase>;
  readonly sidecar?: (DiskBase & { readonly form: FileForm }) | undefined;
  /** The positions at the last save, for each file whose nodes the user has moved since. */
  readonly arranged: ReadonlyMap<string, Positions>;
  /** The root and environments at the last save, if the user has chosen others since. */
  readonly launched?: LaunchChoice | undefined;
  /**
   * The chosen root or environments, while some of those files are missing on disk. They apply again when the
   * files return.
   */
  readonly awaited?: Partial<LaunchChoice> | undefined;
  /**
   * The choice from before a git checkout brought a sidecar. It applies again when a checkout removes the sidecar.
   */
  readonly beforeSidecar?: LaunchChoice | undefined;
  /** The renames that are not saved yet: each file's path in the page, by its path on disk. */
  readonly renamed?: Readonly<Record<string, string>> | undefined;
  /** The paths of the files with credentials that the user has let in. */
  readonly allowed?: readonly string[] | undefined;
}

export type LaunchChoice = Pick<Workspace, 'root' | 'environments'>;

export interface DiskBase {
  /** Null for a placeholder root, which is not on disk and exists only because a workspace needs a template. */
  readonly version: string | null;
  readonly text: string;
}

/** Returns the link as JSON for storage. A base's text is left out if it equals the file's, as most do. */
export function packLink({ disk, files }: Workspace): object | undefined {
  if (!disk) return undefined;
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const bases = Array.from(disk.bases, ([path, { version, text }]) =>
    text === texts.get(path) ? [path, version] : [path, version, text],
  );
  return { ...disk, bases, arranged: [...disk.arranged] };
}

/** A damaged link is dropped, and the work opens without it. */
export function unpackLink(packed: unknown, files: Workspace['files']): DiskLink | undefined {
  const { id, bases, arranged, ...rest }: Record<string, unknown> = { ...(packed as object) };
  if (typeof id !== 'string' || !Array.isArray(bases)) return undefined;
  if (!Array.isArray(arranged) || !arranged.every(Array.isArray)) return undefined;
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const unpacked = new Map<string, DiskBase>();
  for (const base of bases) {
    const [path, version, text = texts.get(path)] = Array.isArray(base) ? base : [];
    if (typeof text !== 'string') return undefined;
    unpacked.set(path, { version, text });
  }
  return { ...rest, id, arranged: new Map(arranged as [string, Positions][]), bases: unpacked };
}
