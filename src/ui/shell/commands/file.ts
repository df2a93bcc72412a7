import { ClipboardCopy, Download, FilePlus, FolderOpen, Hammer, History, Layers } from 'lucide-react';
import { familiesIn, hasDirectives } from '../../../hot/preprocess';
import { activeFile, openEmpty, type State, showOverlay } from '../../../store';
import { copyFile, exportBuilt, exportFile, pickFiles } from '../transfer';
import type { Command } from './command';

export const FILE_COMMANDS = {
  open: {
    label: 'Open files or a zip…',
    icon: FolderOpen,
    keys: ['Mod+O'],
    everywhere: true,
    run: pickFiles,
  },
  export: { label: 'Export YAML', icon: Download, keys: ['Mod+S'], everywhere: true, run: exportFile },
  exportBuilt: {
    label: 'Export built template',
    icon: Hammer,
    applies: (state) => hasDirectives(activeFile(state).text),
    run: exportBuilt,
  },
  scale: {
    label: 'Scale numbered resources…',
    icon: Layers,
    applies: hasFamilies,
    run: () => showOverlay({ kind: 'scale' }),
  },
  copyAll: { label: 'Copy the whole file', icon: ClipboardCopy, run: copyFile },
  new: { label: 'New empty template', icon: FilePlus, run: () => openEmpty() },
  earlierWork: { label: 'Earlier work…', icon: History, run: () => showOverlay({ kind: 'work' }) },
} as const satisfies Record<string, Command>;

function hasFamilies({ drawing }: State): boolean {
  const resources = drawing?.analysis.outline.filter(({ section }) => section === 'resources') ?? [];
  return familiesIn(resources.map(({ name }) => name)).length > 0;
}
