import {
  ChevronsDownUp,
  ChevronsUpDown,
  Keyboard,
  Layers2,
  ListOrdered,
  ListTree,
  Minus,
  Moon,
  Network,
  Plus,
  Route,
  Scan,
  Search,
  SlidersHorizontal,
  SquareCode,
  WandSparkles,
  Workflow,
  X,
} from 'lucide-react';
import { VIEW_NAMES, VIEWS } from '../../../diagram';
import { hasCopies } from '../../../hot/graph';
import { joined } from '../../../hot/words';
import {
  collapseAll,
  cueCanvas,
  EMPTY_SELECTION,
  foldEditor,
  getState,
  hasFilter,
  select,
  setState,
  showEverything,
  showOverlay,
  showsMembers,
  showView,
  tidyUp,
  toggleCopies,
  toggleOrder,
  toggleParameters,
  toggleTraffic,
  viewOf,
} from '../../../store';
import { toggleTheme } from '../../kit/theme';
import { hasRoomForBoth } from '../window-width';
import { CHANGE_COMMANDS } from './changes';
import { type Command, focusInspector, focusPanelSoon, hasNodes, hasSelection } from './command';
import { TOTALS_COMMAND } from './groups';
import { GO_OUT } from './nesting';

export const VIEW_COMMANDS = {
  find: {
    label: 'Find or do anything',
    icon: Search,
    keys: ['Mod+K'],
    everywhere: true,
    run: () => showOverlay({ kind: 'finder' }),
  },
  template: {
    label: 'Edit parameters, conditions and outputs',
    icon: ListTree,
    keys: ['P'],
    run: toggleTemplatePanel,
  },
  parameters: {
    label: 'Try parameter values',
    icon: SlidersHorizontal,
    keys: ['V'],
    run: toggleParametersForm,
  },
  order: {
    label: 'Show the order of creation',
    icon: ListOrdered,
    keys: ['O'],
    applies: hasNodes,
    run: toggleOrder,
  },
  traffic: {
    label: 'Show who can reach what',
    icon: Route,
    keys: ['R'],
    applies: hasNodes,
    run: toggleTraffic,
  },
  copies: {
    label: 'Fold or unfold numbered copies',
    icon: Layers2,
    applies: ({ shown: { drawing, foldsCopies } }) =>
      foldsCopies === true || (drawing !== undefined && hasCopies(drawing.graph)),
    run: toggleCopies,
  },
  editor: {
    label: 'Fold or unfold the editor',
    icon: SquareCode,
    keys: ['Y'],
    applies: () => hasRoomForBoth.matches,
    run: () => foldEditor(!getState().isEditorFolded),
  },
  totals: TOTALS_COMMAND,
  ...CHANGE_COMMANDS,
  view: {
    label: `Switch between ${joined(VIEW_NAMES.map((view) => VIEWS[view].label))}`,
    icon: Network,
    keys: ['G'],
    run: showNextView,
  },
  collapseAll: {
    label: 'Collapse all boxes',
    icon: ChevronsDownUp,
    applies: hasFilter,
    run: collapseAll,
  },
  showAll: {
    label: 'Show all that is collapsed, filtered or out of focus',
    icon: ChevronsUpDown,
    keys: ['Shift+N'],
    applies: ({ shown }) => (shown.drawing?.hiddenCount ?? 0) > 0,
    run: showEverything,
  },
  canvas: { label: 'Go to the canvas', icon: Workflow, keys: ['F6'], everywhere: true, run: goToCanvas },
  goOut: GO_OUT,
  deselect: {
    label: 'Select nothing',
    icon: X,
    keys: ['Escape'],
    applies: (state) => hasSelection(state) || state.showsTemplate || showsMembers(state),
    run: deselect,
  },
  fit: {
    label: 'Fit to view',
    icon: Scan,
    keys: ['F'],
    applies: hasNodes,
    run: () => cueCanvas({ kind: 'fit' }),
  },
  tidy: {
    label: 'Tidy the layout',
    icon: WandSparkles,
    keys: ['Shift+T'],
    applies: hasNodes,
    run: () => void tidyUp(),
  },
  zoomIn: { label: 'Zoom in', icon: Plus, keys: ['+', '='], run: () => cueCanvas({ kind: 'zoom-in' }) },
  zoomOut: { label: 'Zoom out', icon: Minus, keys: ['-'], run: () => cueCanvas({ kind: 'zoom-out' }) },
  theme: { label: 'Switch between light and dark', icon: Moon, run: toggleTheme },
  shortcuts: {
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['?'],
    run: () => showOverlay({ kind: 'shortcuts' }),
  },
} as const satisfies Record<string, Command>;

function showNextView(): void {
  const next = VIEW_NAMES[(VIEW_NAMES.indexOf(viewOf(getState())) + 1) % VIEW_NAMES.length];
  if (next) showView(next);
}

function toggleParametersForm(): void {
  toggleParameters();
  focusPanelSoon('.parameters');
}

function goToCanvas(): void {
  cueCanvas({ kind: 'show', ids: getState().shown.selection.nodes, focus: true });
}

function toggleTemplatePanel(): void {
  const state = getState();
  const showsTemplate = !state.showsTemplate || hasSelection(state);
  setState({ showsTemplate, shown: { selection: EMPTY_SELECTION } });
  if (showsTemplate) focusInspector();
}

/** One level at a time: the selection first, and then the list that it may have been picked from. */
function deselect(): void {
  // A list of members lies over other cards.
  if (showsMembers(getState())) setState({ expanded: [] });
  if (hasSelection(getState())) select(EMPTY_SELECTION);
  else setState({ showsTemplate: false });
}
