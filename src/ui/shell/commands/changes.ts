import { FileUp, Flag, GitCompareArrows } from 'lucide-react';
import { takeBaselineNow, toggleSidePanel } from '../../../store';
import { pickBaseline } from '../../panels/changes/pick-baseline';
import type { Command } from './command';

export const CHANGE_COMMANDS = {
  changes: {
    label: 'Show or hide what an update would change',
    icon: GitCompareArrows,
    keys: ['D'],
    run: () => toggleSidePanel('changes'),
  },
  compare: { label: 'Compare with other files…', icon: FileUp, run: () => pickBaseline('files') },
  rebase: { label: 'Count changes from now', icon: Flag, run: takeBaselineNow },
} as const satisfies Record<string, Command>;
