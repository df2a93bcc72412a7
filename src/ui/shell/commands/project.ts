import {
  FilePen,
  FilePlus,
  FileUp,
  FileX,
  FolderTree,
  House,
  ListOrdered,
  PanelLeft,
  SlidersHorizontal,
  Table2,
  TextSearch,
  X,
} from 'lucide-react';
import {
  closeTab,
  deletePath,
  getState,
  openTabs,
  type State,
  showFileTree,
  showOverlay,
  showsFileTree,
} from '../../../store';
import { pickToAdd } from '../../panels/files/actions';
import { pickFolder } from '../transfer';
import { hasPanelAtRight, hasRoomForTree } from '../window-width';
import type { Command } from './command';

const hasSeveralFiles = ({ workspace }: State): boolean => workspace.files.length > 1;
const active = (): string => getState().workspace.active;

export const PROJECT_COMMANDS = {
  openFolder: { label: 'Open a folder…', icon: FolderTree, run: pickFolder },
  tree: {
    label: 'Show or hide the file tree',
    icon: PanelLeft,
    keys: ['Mod+B'],
    everywhere: true,
    run: () => showFileTree(!showsFileTree(getState(), hasRoomForTree(hasPanelAtRight(getState())))),
  },
  search: {
    label: 'Search all files…',
    icon: TextSearch,
    keys: ['Mod+Shift+F'],
    everywhere: true,
    run: () => showOverlay({ kind: 'search' }),
  },
  line: {
    label: 'Go to line…',
    icon: ListOrdered,
    keys: ['Mod+G'],
    everywhere: true,
    run: () => showOverlay({ kind: 'line' }),
  },
  newFile: {
    label: 'New file in this work…',
    icon: FilePlus,
    run: () => showOverlay({ kind: 'new-file', folder: '' }),
  },
  addFiles: { label: 'Add files to this work…', icon: FileUp, run: () => pickToAdd() },
  move: {
    label: 'Rename or move this file…',
    icon: FilePen,
    run: () => showOverlay({ kind: 'move-file', path: active() }),
  },
  remove: {
    label: 'Delete this file',
    icon: FileX,
    applies: hasSeveralFiles,
    run: () => deletePath(active()),
  },
  close: {
    label: 'Close this tab',
    icon: X,
    applies: (state) => openTabs(state).length > 1,
    run: () => closeTab(active()),
  },
  root: {
    label: 'Choose the root template…',
    icon: House,
    applies: hasSeveralFiles,
    run: () => showOverlay({ kind: 'root' }),
  },
  environments: {
    label: 'Choose environments…',
    icon: SlidersHorizontal,
    run: () => showOverlay({ kind: 'environments' }),
  },
  grid: { label: 'Parameters by environment…', icon: Table2, run: () => showOverlay({ kind: 'grid' }) },
} as const satisfies Record<string, Command>;
