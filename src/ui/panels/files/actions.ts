import {
  CloudDownload,
  FilePlus,
  FileUp,
  House,
  KeyRound,
  type LucideIcon,
  Pencil,
  SlidersHorizontal,
  TextSearch,
  Trash2,
} from 'lucide-react';
import { baseName, isOutside, mayBeEnvironment } from '../../../hot/project';
import {
  addFiles,
  canFetch,
  createFile,
  deletePath,
  fetchCopy,
  forgetCopy,
  getState,
  goToFile,
  notifyRefusal,
  setRoot,
  showOverlay,
  supplyFile,
  toggleEnvironment,
} from '../../../store';
import { askForFiles } from '../../kit/ask-for-files';
import { type FileTreeRow, OUTSIDE } from './rows';

export interface FileAction {
  readonly label: string;
  readonly icon: LucideIcon;
  /** The shortcut for this action in the file tree. */
  readonly key?: 'F2' | 'Delete';
  readonly run: () => void;
}

const USERS_SHOWN = 3;

/** The ways to supply a file that is named but not there. */
export function actionsForMissingFile(path: string): FileAction[] {
  if (getState().session.withheld.some((file) => file.path === path && file.source !== 'baseline'))
    return [{ label: 'Let it in…', icon: KeyRound, run: () => showOverlay({ kind: 'withheld' }) }];
  const create = (): void => {
    const refusal = createFile(path);
    if (refusal) notifyRefusal(refusal);
  };
  const picking = (): void => askForFiles('one', ([file]) => file && void supplyFile(path, file));
  if (!isOutside(path))
    return [
      { label: 'Create it', icon: FilePlus, run: create },
      { label: 'Pick a file…', icon: FileUp, run: picking },
    ];
  const fetching = { label: 'Fetch it', icon: CloudDownload, run: () => void fetchCopy(path) };
  return [...(canFetch(path) ? [fetching] : []), { label: 'Pick a copy…', icon: FileUp, run: picking }];
}

export function pickToAdd(folder?: string): void {
  askForFiles('many', (files) => void addFiles(files, folder));
}

export function actionsFor({ path, role, folder }: FileTreeRow): FileAction[] {
  if (role === 'absent') return [...actionsForMissingFile(path), ...waysToUsers(path)];
  if (role === 'copy')
    return [
      ...actionsForMissingFile(path),
      { label: 'Forget this copy', icon: Trash2, key: 'Delete', run: () => forgetCopy(path) },
    ];
  if (path === OUTSIDE) return [];

  const { root, environments } = getState().workspace;
  const isEnvironment = role === 'environment' || (role === 'other' && mayBeEnvironment(path));
  const isReal = folder?.present !== 0;
  const actions: (FileAction | false)[] = [
    role === 'folder' && {
      label: 'New file here…',
      icon: FilePlus,
      run: () => showOverlay({ kind: 'new-file', folder: path }),
    },
    role === 'folder' && { label: 'Add files here…', icon: FileUp, run: () => pickToAdd(path) },
    role === 'template' && path !== root && { label: 'Set as root', icon: House, run: () => setRoot(path) },
    isEnvironment && {
      label: environments.includes(path) ? 'Stop applying' : 'Apply as an environment',
      icon: SlidersHorizontal,
      run: () => toggleEnvironment(path),
    },
    isReal && {
      label: 'Rename or move…',
      icon: Pencil,
      key: 'F2',
      run: () => showOverlay({ kind: 'move-file', path }),
    },
    isReal && { label: 'Delete', icon: Trash2, key: 'Delete', run: () => deletePath(path) },
  ];
  return actions.filter((action) => action !== false);
}

function waysToUsers(path: string): FileAction[] {
  const links = getState().session.projectIndex?.absent.get(path) ?? [];
  return links.slice(0, USERS_SHOWN).map(({ from, line }) => ({
    label: `Go to ${baseName(from)}, line ${line}`,
    icon: TextSearch,
    run: () => goToFile(from, line),
  }));
}
