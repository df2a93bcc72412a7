import { Boxes, FileOutput, LogIn, LogOut } from 'lucide-react';
import { resourceName } from '../../../hot/graph';
import {
  findNode,
  getState,
  goInside,
  goOut,
  resourcesIn,
  type State,
  selectedNestedNode,
  showOverlay,
} from '../../../store';
import type { Command } from './command';

/** These act on a selection, so they are in its context menu. */
export const NESTING_COMMANDS = {
  goInside: {
    label: 'Go inside',
    icon: LogIn,
    keys: ['I'],
    applies: (state) => selectedNestedNode(state) !== undefined,
    run: () => goInside(selectedNestedNode(getState())?.name ?? ''),
  },
  extract: {
    label: 'Extract to nested template…',
    icon: FileOutput,
    applies: ({ shown }) => shown.selection.nodes.some((id) => resourceName(id) !== undefined),
    run: () => askToNest(false),
  },
  group: {
    label: 'Turn into a group…',
    icon: Boxes,
    applies: canRepeat,
    run: () => askToNest(true),
  },
} as const satisfies Record<string, Command>;

export const GO_OUT: Command = {
  label: 'Go out to the template above',
  icon: LogOut,
  keys: ['Shift+I'],
  applies: ({ shown }) => shown.drawing?.analysis.via !== undefined,
  run: () => goOut(),
};

function canRepeat(state: State): boolean {
  return state.shown.selection.nodes.some(
    (id) => resourceName(id) !== undefined && ['server', 'nested'].includes(findNode(id, state)?.role ?? ''),
  );
}

function askToNest(asGroup: boolean): void {
  const { selection, drawing } = getState().shown;
  showOverlay({ kind: 'nest', selected: resourcesIn(selection, drawing?.fileGraph), asGroup });
}
