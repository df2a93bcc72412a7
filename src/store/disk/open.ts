import { NEWEST_VERSION } from '../../hot/catalog';
import { ambiguousRoots, guessEnvironments, rankRoots } from '../../hot/project';
import type { DiskFile, FolderListing } from '../../protocol';
import { callServer, loadWorkspace, SIDECAR_PATH, type WorkspaceSummary } from '../../storage';
import { notifyError } from '../notices';
import { deleteAndAnnounce } from '../persistence/other-tabs';
import { DEFAULT_PATH, listSavedWorkspaces, newFile, openNew, reopen } from '../persistence/workspaces';
import { getState, setState } from '../state';
import { readFolderChanges } from './folder';
import { followDisk } from './follow';
import { applyLaunch, reportLaunch } from './launch';
import { withBases } from './reconcile';
import { fileFromDisk } from './replace';
import { asArranged, launchIn, sidecarFault, sidecarIn } from './sidecar';
import { reportSkipped } from './skipped';
import { countUnsaved, linkOf } from './status';

/**
 * Opens the served folder: this browser's saved workspace for it, brought up to date, or else the files as they
 * are.
 */
export async function showServed(): Promise<FolderListing> {
  const listing = await callServer('folder/list', { also: [] });
  const { id, name } = listing;
  setState({ disk: { id, name, contact: 'live', conflicts: [] } });
  const earlier = await earlierWorkOn(id).catch(() => undefined);
  if (earlier) await reopen(earlier);
  if (linkOf()) await followDisk();
  else await showAfresh(listing);
  return listing;
}

/**
 * Finds the saved workspace for a folder. Tabs that were open together have each left one. One with unsaved
 * changes is preferred, and only duplicates without unsaved changes are deleted.
 */
async function earlierWorkOn(id: string): Promise<WorkspaceSummary | undefined> {
  const records = (await listSavedWorkspaces()).filter(({ disk }) => disk === id);
  if (records.length < 2) return records[0];
  const loaded = await Promise.all(records.map((record) => loadWorkspace(record.id)));
  const unsaved = records.filter(
    (_, index) => loaded[index]?.ok && countUnsaved(loaded[index].workspace) > 0,
  );
  const chosen = unsaved[0] ?? records[0];
  for (const record of records)
    if (record !== chosen && !unsaved.includes(record)) await deleteAndAnnounce(record.id);
  return chosen;
}

async function showAfresh({ id, name, entry }: FolderListing): Promise<void> {
  const [sidecarFile] = (await callServer('folder/read', { paths: [SIDECAR_PATH] })).files;
  const sidecar = sidecarIn(sidecarFile);
  const launch = launchIn(sidecar, { entry });
  const { listing, news } = await readFolderChanges(new Map(), launch.environments ?? []);
  const found = [...news.values()].filter((file): file is DiskFile => file !== undefined);
  const texts = new Map(found.map(({ path, text }) => [path, text]));
  const files = found.map((file) => asArranged(fileFromDisk(file), sidecar));

  const wanted = [entry, launch.root].find((path) => path !== undefined && texts.has(path));
  const ranked = wanted === undefined ? rankRoots(texts) : [];
  const rootPath = wanted ?? ranked[0]?.path ?? DEFAULT_PATH;
  const blank = newFile(entry ?? DEFAULT_PATH, `heat_template_version: ${NEWEST_VERSION.date}\n`);
  const root = files.find(({ path }) => path === rootPath) ?? blank;
  const bases = withBases(new Map([[root.path, { version: null, text: root.text }]]), news);
  const environments =
    launch.environments?.filter((path) => texts.has(path)) ?? guessEnvironments(texts, root.path);

  openNew(name, [root, ...files.filter((file) => file !== root)], root.path, environments);
  const rivals = ambiguousRoots(ranked);
  setState({
    session: { rootCandidates: rivals.length > 0 ? rivals : undefined },
    workspace: { ...getState().workspace, disk: { id, bases, arranged: new Map(), sidecar: sidecarFile } },
  });
  const chosen = { root: root.path, environments, ...launch };
  applyLaunch(chosen);
  reportLaunch(chosen);
  reportSkipped(listing);
  const fault = sidecarFault(sidecarFile);
  if (fault) notifyError(fault);
}
