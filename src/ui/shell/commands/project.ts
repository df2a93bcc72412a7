import {
  FilePen,
  FilePlus,
  FileUp,
  FileX,
  FolderTree,
  House,
  PanelLeft,
  SlidersHorizontal,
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
} as const satisfies Record<string, Command>;
