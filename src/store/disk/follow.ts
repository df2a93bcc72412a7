import { isOutside } from '../../hot/project';
import { counted } from '../../hot/words';
import type { DiskFile, FolderListing } from '../../protocol';
import {
  type DiskLink,
  type LaunchChoice,
  SIDECAR_PATH,
  type Workspace,
  type WorkspaceFile,
} from '../../storage';
import { flushPendingInput } from '../document/pending-input';
import { notify, notifyError } from '../notices';
import { services } from '../services';
import { getState } from '../state';
import { readFolderChanges } from './folder';
import { applyLaunch, reportLaunch } from './launch';
import { type DiskChanges, reconcile, withBases } from './reconcile';
import { renamesIn, withRenames } from './renames';
import { fileAt, fileFromDisk, replaceFiles } from './replace';
import { asArranged, launchIn, sidecarFault, sidecarIn, withNewPlaces } from './sidecar';
import { reportSkipped } from './skipped';
import {
  type Conflict,
  chosenLaunch,
  isRelaunched,
  linkOf,
  unsavedFiles,
  updateLink,
  updateStatus,
} from './status';

/** Takes in what has changed on disk. Returns undefined if the open workspace is not the served folder. */
export async function followDisk(): Promise<FolderListing | undefined> {
  const state = getState();
  const link = linkOf(state);
  if (!link) return undefined;
  const bases = withBases(link.bases, [[SIDECAR_PATH, link.sidecar]]);
  const missing = [...(state.session.projectIndex?.absent.keys() ?? [])].filter((path) => !isOutside(path));
  const { root, environments } = chosenLaunch(state.workspace);
  const held = state.workspace.files.map(({ path }) => path);
  const wanted = [SIDECAR_PATH, ...held, ...missing, root, ...environments, ...(link.allowed ?? [])];
  const { listing, news } = await readFolderChanges(bases, wanted, link.allowed);
  const before = getState().workspace;
  if (before.id !== state.workspace.id) return undefined;

  // A withheld file looks deleted, but is not. Unsaved changes to it are kept until the user admits the disk's
  // version.
  const mustWait = (path: string): boolean =>
    listing.withheld.includes(path) && unsavedFiles(before).has(path);
  takeFiles(new Map([...news].filter(([path]) => path !== SIDECAR_PATH && !mustWait(path))), listing);
  const chosen = chosenLaunch(getState().workspace);
  applyLaunch(news.has(SIDECAR_PATH) ? takeSidecar(news.get(SIDECAR_PATH), listing, chosen) : chosen);
  takeModes(listing);
  reportLaunch(before);
  reportSkipped(listing);
  return listing;
}

function takeFiles(news: DiskChanges, { entry }: FolderListing): void {
  const known = getState().disk?.conflicts ?? [];
  const isKnown = ({ path, theirs }: Conflict): boolean =>
    known.some((conflict) => conflict.path === path && conflict.theirs?.version === theirs?.version);
  if ([...news].some(([path, theirs]) => !isKnown({ path, theirs }))) flushPendingInput();

  const { workspace } = getState();
  if (!workspace.disk) return;
  const { taken, settled, conflicts } = reconcile(workspace, news);
  if (taken.size + settled.size > 0) {
    const held = new Set([...workspace.files.map(({ path }) => path), ...renamesIn(workspace).keys()]);
    takeQuietly(
      workspace.disk,
      settled,
      [...taken.values()].flatMap((file) => (file && !held.has(file.path) ? file : [])),
    );
    takeAsStep(new Map([...taken].filter(([path]) => held.has(path))), entry);
  }
  const shown = getState().disk?.question ?? (conflicts.every(isKnown) ? undefined : 'disk');
  updateStatus({ conflicts, question: conflicts.length > 0 ? shown : undefined });
}

/** Adds new files outside the history. If that could be undone, the next save would delete somebody's file. */
function takeQuietly(link: DiskLink, settled: DiskChanges, arrivals: readonly DiskFile[]): void {
  const sidecar = sidecarIn(link.sidecar);
  const added = arrivals.map((file) =>
    asArranged(fileFromDisk(file, services().disk.formerPositions.get(file.path)), sidecar),
  );
  const renames = renamesIn(getState().workspace);
  const forms = new Map(Array.from(settled, ([path, file]) => [renames.get(path) ?? path, file?.form]));
  const files = mapFiles((file) => {
    const form = forms.get(file.path);
    return form ? { ...file, form } : file;
  });
  const bases = withBases(link.bases, [...settled, ...arrivals.map((file) => [file.path, file] as const)]);
  updateLink({ bases }, { files: [...files, ...added] });
}

function takeAsStep(taken: DiskChanges, entry: string | undefined): void {
  const [only] = taken;
  const before = linkOf();
  if (!only || !before) return;
  const { workspace } = getState();
  const replacements = new Map(
    Array.from(taken, ([path, file]) => {
      const incoming = file && withRenames(file, workspace);
      return [incoming?.path ?? path, incoming && fileFromDisk(incoming, fileAt(incoming.path)?.positions)];
    }),
  );
  for (const [path, file] of taken)
    if (!file) services().disk.formerPositions.set(path, fileAt(path)?.positions ?? {});

  const subject = taken.size === 1 ? only[0] : counted(taken.size, 'file');
  const orphan = replaceFiles(`Takes ${subject} from disk`, replacements, entry);
  const bases = withBases(before.bases, taken);
  if (orphan) bases.set(orphan.path, { version: null, text: orphan.text });
  updateLink({ bases });
  if (orphan) notifyError(`${orphan.path} is no longer on disk. It is kept here, and Save writes it again.`);
  else notify(`${[...taken.values()].some(Boolean) ? 'Changed' : 'Deleted'} on disk: ${subject}.`);
}

/** Takes in a changed sidecar, and returns the root and environments to use. The user's unsaved choice wins. */
function takeSidecar(file: DiskFile | undefined, listing: FolderListing, chosen: LaunchChoice): LaunchChoice {
  const { workspace } = getState();
  const link = workspace.disk;
  if (!link) return chosen;
  const sidecar = file && { version: file.version, text: file.text, form: file.form };
  const change = [sidecarIn(link.sidecar), sidecarIn(sidecar)] as const;
  const arranged = new Map(
    Array.from(link.arranged, ([path, places]) => [path, { ...places, ...change[1].positions.get(path) }]),
  );
  const isUnsaved = isRelaunched(workspace);
  updateLink(
    {
      sidecar,
      arranged,
      launched: isUnsaved ? link.launched : undefined,
      beforeSidecar: sidecar && (link.sidecar ? link.beforeSidecar : chosen),
    },
    { files: mapFiles((each) => withNewPlaces(each, link, change)) },
  );
  const fault = sidecarFault(sidecar);
  if (fault) notifyError(fault);
  if (isUnsaved) return chosen;
  return { ...chosen, ...(sidecar ? launchIn(change[1], listing) : link.beforeSidecar) };
}

function takeModes(listing: FolderListing): void {
  const modes = new Map(listing.files.map(({ path, mode }) => [path, mode]));
  const isStale = ({ path, mode }: WorkspaceFile): boolean => (modes.get(path) ?? mode) !== mode;
  if (getState().workspace.files.some(isStale))
    updateLink(
      {},
      { files: mapFiles((file) => (isStale(file) ? { ...file, mode: modes.get(file.path) } : file)) },
    );
}

function mapFiles(change: (file: WorkspaceFile) => WorkspaceFile): Workspace['files'] {
  const [first, ...others] = getState().workspace.files;
  return [change(first), ...others.map(change)];
}
