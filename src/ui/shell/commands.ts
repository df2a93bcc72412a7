import {
  ArrowDownToDot,
  ArrowUpFromDot,
  ClipboardCopy,
  ClipboardPaste,
  Code,
  Copy,
  CopyPlus,
  Download,
  FilePlus,
  FolderOpen,
  Hammer,
  History,
  Keyboard,
  Layers,
  Layers2,
  ListOrdered,
  ListTree,
  type LucideIcon,
  Minus,
  Moon,
  PanelRight,
  Pencil,
  Plus,
  Redo2,
  Scan,
  Scissors,
  ScrollText,
  Search,
  SlidersHorizontal,
  Spline,
  SquareDashed,
  Trash2,
  Undo2,
  WandSparkles,
  Workflow,
  X,
} from 'lucide-react';
import { hasCopies, resourceName } from '../../hot/graph';
import { familiesIn, hasDirectives } from '../../hot/preprocess';
import {
  activeFile,
  askToDelete,
  cueCanvas,
  duplicateSelection,
  findNode,
  getState,
  goToOffset,
  NOTHING,
  openEmpty,
  previewUserData,
  redo,
  type State,
  select,
  selectAll,
  selectedRanges,
  setState,
  showOverlay,
  tidyUp,
  toggleCopies,
  toggleOrder,
  toggleParameters,
  undo,
} from '../../store';
import { toggleTheme } from '../kit/theme';
import {
  copyFile,
  copySelection,
  cutSelection,
  exportBuilt,
  exportFile,
  pasteFromClipboard,
  pickFiles,
} from './transfer';

/** Something that the user can ask for by a shortcut, a menu or the finder. */
export interface Command {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly keys?: readonly string[];
  /** Its keys work while text is being typed, too. */
  readonly everywhere?: true;
  /** The browser turns its keys into an event of their own. */
  readonly native?: true;
  readonly applies?: (state: State) => boolean;
  readonly run: () => void;
}

const hasNodes = ({ drawing }: State): boolean => (drawing?.graph.nodes.length ?? 0) > 0;
const hasResources = ({ selection }: State): boolean =>
  selection.nodes.some((id) => resourceName(id) !== undefined);
const hasSelection = ({ selection: { nodes, edges, declaration } }: State): boolean =>
  nodes.length + edges.length > 0 || declaration !== undefined;
const hasOneNode = ({ selection }: State): boolean => selection.nodes.length === 1;
const hasOneWire = ({ selection }: State): boolean =>
  selection.edges.length === 1 && selection.nodes.length === 0;

export const FILE_COMMANDS = {
  open: { label: 'Open files…', icon: FolderOpen, keys: ['Mod+O'], everywhere: true, run: pickFiles },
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

export const EDIT_COMMANDS = {
  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: ['Mod+Z'],
    applies: ({ history }) => history.past.length > 0,
    run: undo,
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    applies: ({ history }) => history.future.length > 0,
    run: redo,
  },
  add: { label: 'Add a resource…', icon: Plus, keys: ['A'], run: () => showOverlay({ kind: 'types' }) },
  paste: {
    label: 'Paste',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    native: true,
    run: () => void pasteFromClipboard(),
  },
  selectAll: { label: 'Select all', icon: SquareDashed, keys: ['Mod+A'], applies: hasNodes, run: selectAll },
} as const satisfies Record<string, Command>;

export const SELECTION_COMMANDS = {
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
    applies: hasOneServer,
    run: () => previewUserData(resourceName(getState().selection.nodes[0] ?? '')),
  },
  rename: {
    label: 'Rename…',
    icon: Pencil,
    keys: ['F2'],
    applies: (state) =>
      (hasOneNode(state) && hasResources(state)) || state.selection.declaration !== undefined,
    run: () => showOverlay({ kind: 'rename', selection: getState().selection }),
  },
  duplicate: {
    label: 'Duplicate',
    icon: CopyPlus,
    keys: ['Mod+D'],
    applies: hasResources,
    run: duplicateSelection,
  },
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
    applies: hasSelection,
    run: () => askToDelete(),
  },
} as const satisfies Record<string, Command>;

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
  copies: {
    label: 'Fold or unfold numbered copies',
    icon: Layers2,
    applies: ({ drawing, foldsCopies }) =>
      foldsCopies === true || (drawing !== undefined && hasCopies(drawing.graph)),
    run: toggleCopies,
  },
  canvas: { label: 'Go to the canvas', icon: Workflow, keys: ['F6'], everywhere: true, run: goToCanvas },
  deselect: {
    label: 'Select nothing',
    icon: X,
    keys: ['Escape'],
    applies: (state) => hasSelection(state) || state.showsTemplate,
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

export const COMMAND_GROUPS: Readonly<Record<string, readonly Command[]>> = {
  Selection: Object.values(SELECTION_COMMANDS),
  Edit: Object.values(EDIT_COMMANDS),
  View: Object.values(VIEW_COMMANDS),
  File: Object.values(FILE_COMMANDS),
};

export function applicable(commands: readonly Command[], state: State = getState()): Command[] {
  return commands.filter(({ applies }) => applies?.(state) ?? true);
}

function hasFamilies({ drawing }: State): boolean {
  const resources = drawing?.analysis.outline.filter(({ section }) => section === 'resources') ?? [];
  return familiesIn(resources.map(({ name }) => name)).length > 0;
}

function hasOneServer(state: State): boolean {
  const node =
    hasOneNode(state) && hasResources(state) ? findNode(state.selection.nodes[0], state) : undefined;
  return (node?.memberRole ?? node?.role) === 'server';
}

function toggleParametersForm(): void {
  toggleParameters();
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.parameters')?.focus());
}

function connectSelected(): void {
  const from = findNode(getState().selection.nodes[0]);
  if (from) showOverlay({ kind: 'targets', source: { kind: 'wire', from } });
}

function rewire(kept: 'from' | 'to'): void {
  const { drawing, selection } = getState();
  const edge = drawing?.graph.edges.find(({ id }) => id === selection.edges[0]);
  const from = findNode(edge?.[kept]);
  if (from) showOverlay({ kind: 'targets', source: { kind: 'wire', from, replaces: edge?.id } });
}

function goToSelectedText(): void {
  const [range] = selectedRanges(getState()) ?? [];
  if (range) goToOffset(range.start);
}

function goToCanvas(): void {
  cueCanvas({ kind: 'show', ids: getState().selection.nodes, focus: true });
}

/** On the next frame, since the panel may be opening, or a menu may still hold the focus. */
function focusInspector(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-covers="right"]')?.focus());
}

function toggleTemplatePanel(): void {
  const state = getState();
  const showsTemplate = !state.showsTemplate || hasSelection(state);
  setState({ showsTemplate, selection: NOTHING });
  if (showsTemplate) focusInspector();
}

/** One level at a time: the selection first, and then the list that it may have been picked from. */
function deselect(): void {
  if (hasSelection(getState())) select(NOTHING);
  else setState({ showsTemplate: false });
}
