import type { FileForm } from '../hot/files';
import type { Positions } from '../layout';
import type { Workspace } from './workspace';

/** Ties a workspace to the PATH of `hotplate open`. It holds no token, and no path outside the folder. */
export interface DiskLink {
  /** As the server gives it. */
  readonly id: string;
  /** By path: what the page and the disk last agreed on. It tells which of them has changed a file since. */
  readonly bases: ReadonlyMap<string, DiskBase>;
  readonly sidecar?: (DiskBase & { readonly form: FileForm }) | undefined;
  /** By path, for files whose nodes the user has moved since the last save: where those were before. */
  readonly arranged: ReadonlyMap<string, Positions>;
  /** Likewise, if the user has chosen another root or other environments. */
  readonly launched?: LaunchChoice | undefined;
  /** The chosen root or environments, while the disk lacks some of those files. They apply again when it has them. */
  readonly awaited?: Partial<LaunchChoice> | undefined;
  /** What was chosen before a checkout brought a sidecar. It applies again when a checkout takes that away. */
  readonly beforeSidecar?: LaunchChoice | undefined;
  /** The renames that are not saved yet: each file's path in the page, by its path on disk. */
  readonly renamed?: Readonly<Record<string, string>> | undefined;
  /** The paths of the files with credentials that the user has let in. */
  readonly allowed?: readonly string[] | undefined;
}

export type LaunchChoice = Pick<Workspace, 'root' | 'environments'>;

export interface DiskBase {
  /** Null for a file that is not on disk and not the user's work, but without which there would be no template. */
  readonly version: string | null;
  readonly text: string;
}

/** As JSON, for storage. Most bases repeat their file's text, which is left out. */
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
