import { Activity, CloudUpload, List, Rocket, ShieldCheck } from 'lucide-react';
import { getState, showOverlay, toggleParameters, toggleSidePanel, useCloud } from '../../../store';
import { type Command, focusPanelSoon } from './command';

const hasCloud = (): boolean => useCloud.getState().identity !== undefined;
const isLinked = (): boolean => useCloud.getState().link !== undefined;
const isRunning = (): boolean => isLinked() && !useCloud.getState().isDeleted;

export const CLOUD_COMMANDS = {
  launch: {
    label: 'Create a stack…',
    icon: Rocket,
    applies: () => hasCloud() && !isRunning(),
    run: showLaunchForm,
  },
  check: {
    label: 'Validate and preview on Heat…',
    icon: ShieldCheck,
    applies: () => hasCloud() && !isRunning(),
    run: () => showOverlay({ kind: 'check-stack' }),
  },
  update: {
    label: 'Update the stack…',
    icon: CloudUpload,
    applies: isRunning,
    run: () => showOverlay({ kind: 'update-stack' }),
  },
  watch: {
    label: 'Show or hide the stack’s status',
    icon: Activity,
    applies: isLinked,
    run: () => toggleSidePanel('stack'),
  },
  list: {
    label: 'List the stacks…',
    icon: List,
    applies: hasCloud,
    run: () => showOverlay({ kind: 'stacks' }),
  },
} as const satisfies Record<string, Command>;

function showLaunchForm(): void {
  if (!getState().showsParameters) toggleParameters();
  focusPanelSoon('.parameters', '.launch-bar input');
}
