import { Camera, FilePlus, FolderOpen, History, Layers } from 'lucide-react';
import { scaleGroupsIn } from '../../../hot/preprocess';
import { openEmpty, type State, showOverlay } from '../../../store';
import { pickFiles } from '../transfer';
import type { Command } from './command';

export const FILE_COMMANDS = {
  open: {
    label: 'Open files or a zip…',
    icon: FolderOpen,
    keys: ['Mod+O'],
    everywhere: true,
    run: pickFiles,
  },
  scale: {
    label: 'Scale numbered resources…',
    icon: Layers,
    applies: hasFamilies,
    run: () => showOverlay({ kind: 'scale' }),
  },
  new: { label: 'New empty template', icon: FilePlus, run: () => openEmpty() },
  earlierWork: { label: 'Earlier work…', icon: History, run: () => showOverlay({ kind: 'work' }) },
  snapshots: { label: 'Snapshots…', icon: Camera, run: () => showOverlay({ kind: 'snapshots' }) },
} as const satisfies Record<string, Command>;

function hasFamilies({ shown: { drawing } }: State): boolean {
  const resources = drawing?.analysis.outline.filter(({ section }) => section === 'resources') ?? [];
  return scaleGroupsIn(resources.map(({ name }) => name)).length > 0;
}
