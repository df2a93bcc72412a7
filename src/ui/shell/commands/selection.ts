import {
  ArrowDownToDot,
  ArrowUpFromDot,
  Code,
  Copy,
  CopyPlus,
  Focus,
  PanelRight,
  Pencil,
  Scissors,
  ScrollText,
  Spline,
  Trash2,
} from 'lucide-react';
import { resourceName } from '../../../hot/graph';
import {
  askToDelete,
  drawnSelection,
  duplicateSelection,
  findDrawnNode,
  findNode,
  focusOn,
  getState,
  goToOffset,
  pickedTraffic,
  previewUserData,
  type State,
  selectedRanges,
  showOverlay,
} from '../../../store';
import { copySelection, cutSelection } from '../transfer';
import { type Command, focusInspector, hasSelection } from './command';
import { GROUP_COMMANDS } from './groups';
import { NESTING_COMMANDS } from './nesting';

const hasResources = ({ shown }: State): boolean =>
  shown.selection.nodes.some((id) => resourceName(id) !== undefined);

const hasOneNode = ({ shown }: State): boolean => shown.selection.nodes.length === 1;

const hasOneWire = ({ shown: { selection } }: State): boolean =>
  selection.edges.length === 1 && selection.nodes.length === 0;

export const SELECTION_COMMANDS = {
  goInside: NESTING_COMMANDS.goInside,
  connect: { label: 'Connect to…', icon: Spline, keys: ['C'], applies: hasOneNode, run: connectSelected },
  moveStart: {
    label: 'Move the wire’s start to…',
    icon: ArrowUpFromDot,
    keys: ['Shift+C'],
    applies: hasOneWire,
    run: () => rewire('to'),
  },
  moveEnd: {
    label: 'Move the wire’s end to…',
    icon: ArrowDownToDot,
    keys: ['C'],
    applies: hasOneWire,
    run: () => rewire('from'),
  },
  inspect: {
    label: 'Edit properties',
    icon: PanelRight,
    keys: ['E'],
    applies: hasSelection,
    run: focusInspector,
  },
  showText: {
    label: 'Go to its text',
    icon: Code,
    keys: ['T'],
    applies: hasSelection,
    run: goToSelectedText,
  },
  userData: {
    label: 'Show its user data',
    icon: ScrollText,
    keys: ['U'],
    applies: mayHaveUserData,
    run: () => previewUserData(resourceName(getState().shown.selection.nodes[0] ?? '')),
  },
  ...GROUP_COMMANDS,
  neighbourhood: {
    label: 'Focus on its neighbourhood',
    icon: Focus,
    keys: ['N'],
    applies: ({ shown }) => shown.selection.nodes.length > 0,
    run: () => focusOn(getState().shown.selection.nodes),
  },
  rename: {
    label: 'Rename…',
    icon: Pencil,
    keys: ['F2'],
    applies: (state) =>
      (hasOneNode(state) && hasResources(state)) || state.shown.selection.declaration !== undefined,
    run: () => showOverlay({ kind: 'rename', selection: getState().shown.selection }),
  },
  duplicate: {
    label: 'Duplicate',
    icon: CopyPlus,
    keys: ['Mod+D'],
    applies: hasResources,
    run: duplicateSelection,
  },
  extract: NESTING_COMMANDS.extract,
  group: NESTING_COMMANDS.group,
  copy: {
    label: 'Copy as YAML',
    icon: Copy,
    keys: ['Mod+C'],
    applies: hasResources,
    run: () => void copySelection(),
  },
  cut: {
    label: 'Cut',
    icon: Scissors,
    keys: ['Mod+X'],
    applies: hasResources,
    run: () => void cutSelection(),
  },
  delete: {
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    applies: (state) => hasSelection(state) || pickedTraffic(state) !== undefined,
    run() {
      if (hasSelection(getState())) askToDelete();
      else void import('../../panels/traffic/delete-arrow').then((loaded) => loaded.deletePickedArrow());
    },
  },
} as const satisfies Record<string, Command>;

function mayHaveUserData(state: State): boolean {
  const node =
    hasOneNode(state) && hasResources(state) ? findNode(state.shown.selection.nodes[0], state) : undefined;
  const role = node?.memberRole ?? node?.role;
  return role === 'server' || role === 'nested';
}

function connectSelected(): void {
  const from = findDrawnNode(drawnSelection().nodes[0]);
  if (from) showOverlay({ kind: 'targets', source: { kind: 'wire', from } });
}

function rewire(kept: 'from' | 'to'): void {
  const [selected] = drawnSelection().edges;
  const edge = getState().shown.drawing?.graph.edges.find(({ id }) => id === selected);
  const from = findDrawnNode(edge?.[kept]);
  if (from) showOverlay({ kind: 'targets', source: { kind: 'wire', from, replaces: edge?.id } });
}

function goToSelectedText(): void {
  const [range] = selectedRanges(getState()) ?? [];
  if (range) goToOffset(range.start);
}
