import { FileDiff, HardDrive, Save } from 'lucide-react';
import { countUnsaved, isOnDisk, openServed, saveToDisk, showOverlay } from '../../../store';
import type { Command } from './command';

export const DISK_COMMANDS = {
  save: {
    label: 'Save to disk',
    icon: Save,
    keys: ['Mod+S'],
    everywhere: true,
    applies: isOnDisk,
    run: () => void saveToDisk(),
  },
  review: {
    label: 'Review unsaved changes…',
    icon: FileDiff,
    applies: (state) => isOnDisk(state) && countUnsaved(state.workspace) > 0,
    run: () => showOverlay({ kind: 'unsaved' }),
  },
  back: {
    label: 'Back to the files on disk',
    icon: HardDrive,
    applies: (state) => state.disk?.contact === 'live' && !isOnDisk(state),
    run: () => void openServed(),
  },
} as const satisfies Record<string, Command>;
