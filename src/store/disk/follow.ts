import { isOutside } from '../../hot/project';
import { counted } from '../../hot/words';
import type { Positions } from '../../layout';
import type { DiskFile, Listing } from '../../protocol';
import { type DiskLink, SIDECAR_PATH, type Workspace, type WorkspaceFile } from '../../storage';
import { complain, notify } from '../notices';
import { getState, showOverlay } from '../state';
import { finishTyping } from '../typing';
import { lookAtFolder } from './folder';
import { asArranged, launchIn, sidecarFault, sidecarIn, withNewPlaces } from './layout';
import { type News, reconcile, withBases } from './reconcile';
import { fileAt, fileFromDisk, replaceFiles } from './replace';
import { type Conflict, isRelaunched, linkOf, updateLink, updateStatus } from './status';

/** By path, for files that have left the disk: a checkout of the other branch may bring them back. */
const formerPlaces = new Map<string, Positions>();
const reported = new Set<string>();

/** Brings in what has changed on disk. Undefined if the work on show is not, or no longer, the served one. */
export async function followDisk(): Promise<Listing | undefined> {
  const state = getState();
  const link = linkOf(state);
  if (!link) return undefined;
  const bases = withBases(link.bases, [[SIDECAR_PATH, link.sidecar]]);
  const missing = [...(state.survey?.absent.keys() ?? [])].filter((path) => !isOutside(path));
  const wanted = [SIDECAR_PATH, ...state.workspace.files.map(({ path }) => path), ...missing];
  const { listing, news } = await lookAtFolder(bases, wanted);
  if (getState().workspace.id !== state.workspace.id) return undefined;

  takeFiles(new Map([...news].filter(([path]) => path !== SIDECAR_PATH)), listing);
  if (news.has(SIDECAR_PATH)) takeSidecar(news.get(SIDECAR_PATH), listing);
  takeModes(listing);
  reportSkipped(listing);
  return listing;
}

export function reportSkipped({ skipped }: Listing): void {
  const [first, ...others] = skipped.filter(({ path }) => !reported.has(path));
  if (!first) return;
  for (const { path } of skipped) reported.add(path);
  const more =
    others.length > 0 ? ` ${counted(others.length, 'other path')} could not be opened either.` : '';
  complain(`${first.path} is left out: ${first.reason}.${more}`);
}

function takeFiles(news: News, { entry }: Listing): void {
  const known = getState().disk?.conflicts ?? [];
  const isKnown = ({ path, theirs }: Conflict): boolean =>
    known.some((conflict) => conflict.path === path && conflict.theirs?.version === theirs?.version);
  if ([...news].some(([path, theirs]) => !isKnown({ path, theirs }))) finishTyping();

  const { workspace } = getState();
  if (!workspace.disk) return;
  const { taken, settled, conflicts } = reconcile(workspace.files, workspace.disk.bases, news);
  if (taken.size + settled.size > 0) {
    const held = new Set(workspace.files.map(({ path }) => path));
    takeQuietly(
      workspace.disk,
      settled,
      [...taken.values()].flatMap((file) => (file && !held.has(file.path) ? file : [])),
    );
    takeAsStep(new Map([...taken].filter(([path]) => held.has(path))), entry);
  }
  updateStatus({ conflicts });
  const { overlay } = getState();
  if (!conflicts.every(isKnown) && !overlay) showOverlay({ kind: 'conflict' });
  if (conflicts.length === 0 && overlay?.kind === 'conflict') showOverlay(undefined);
}

/** A new file is no undo step, since undoing it would have the next save delete somebody's work. */
function takeQuietly(link: DiskLink, settled: News, arrivals: readonly DiskFile[]): void {
  const sidecar = sidecarIn(link.sidecar);
  const added = arrivals.map((file) => asArranged(fileFromDisk(file, formerPlaces.get(file.path)), sidecar));
  const files = mapFiles((file) => {
    const form = settled.get(file.path)?.form;
    return form ? { ...file, form } : file;
  });
  const bases = withBases(link.bases, [...settled, ...arrivals.map((file) => [file.path, file] as const)]);
  updateLink({ bases }, { files: [...files, ...added] });
}

function takeAsStep(taken: News, entry: string | undefined): void {
  const [only] = taken;
  const before = linkOf();
  if (!only || !before) return;
  const replacements = new Map(
    Array.from(taken, ([path, file]) => [path, file && fileFromDisk(file, fileAt(path)?.positions)]),
  );
  for (const [path, file] of taken) if (!file) formerPlaces.set(path, fileAt(path)?.positions ?? {});

  const subject = taken.size === 1 ? only[0] : counted(taken.size, 'file');
  const orphan = replaceFiles(`Takes ${subject} from disk`, replacements, entry);
  const bases = withBases(before.bases, taken);
  if (orphan) bases.set(orphan.path, { version: null, text: orphan.text });
  // If the root has changed, that was not the user's choice.
  updateLink({ bases, launched: before.launched });
  if (orphan) complain(`${orphan.path} is no longer on disk. It is kept here, and Save writes it again.`);
  else notify(`${[...taken.values()].some(Boolean) ? 'Changed' : 'Deleted'} on disk: ${subject}.`);
}

function takeSidecar(file: DiskFile | undefined, listing: Listing): void {
  const { workspace } = getState();
  const link = workspace.disk;
  if (!link) return;
  const sidecar = file && { version: file.version, text: file.text, form: file.form };
  const change = [sidecarIn(link.sidecar), sidecarIn(sidecar)] as const;
  const { root, environments } = launchIn(
    isRelaunched(workspace) ? sidecarIn(undefined) : change[1],
    listing,
  );
  const launch = {
    root: root !== undefined && fileAt(root) ? root : workspace.root,
    environments: environments?.filter((path) => fileAt(path)) ?? workspace.environments,
  };
  const arranged = new Map(
    Array.from(link.arranged, ([path, places]) => [path, { ...places, ...change[1].positions.get(path) }]),
  );
  updateLink(
    { sidecar, arranged, launched: isRelaunched(workspace) ? link.launched : undefined },
    { ...launch, files: mapFiles((each) => withNewPlaces(each, link, change)) },
  );
  const fault = sidecarFault(sidecar);
  if (fault) complain(fault);
}

function takeModes(listing: Listing): void {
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
