import { create } from 'zustand';
import type { PoolOffer } from '../hot/edits';
import type { CloudFacts } from '../hot/evaluate';
import { PLAIN_FORM } from '../hot/files';
import type { FileRole, ProjectIndex, RootCandidate } from '../hot/project';
import type { ResourcePath } from '../hot/stack';
import type { Range } from '../hot/syntax';
import { NO_FILTER, type TopologyFilter } from '../hot/topology';
import type { Point } from '../layout';
import type { StackRef } from '../protocol';
import type { Workspace, WorkspaceFile } from '../storage';
import type { Drawing, TrafficQuery } from '../worker';
import type { DiskStatus } from './disk/status';
import type { PopupMenu } from './document/drop';
import type { DraggedWire, DragSource } from './document/drop-plans';
import type { FixOverlay } from './document/fixes';
import type { History } from './document/history';
import type { Notice } from './notices';
import type { WithheldFile } from './opening/withheld';
import type { Services } from './services';
import type { Selection } from './view/selection';

/** Asks the editor to do something once. Each cue is a new object. */
export type EditorCue =
  /** Scrolls to what is selected. */
  | { readonly kind: 'reveal' }
  | { readonly kind: 'flash'; readonly ranges: readonly Range[] }
  | { readonly kind: 'cursor'; readonly range: Range; readonly focus?: boolean };

export type CanvasCue =
  | { readonly kind: 'fit' | 'zoom-in' | 'zoom-out' }
  | {
      readonly kind: 'show';
      /** Nodes of the file on show. */
      readonly ids?: readonly string[];
      /** Nodes or boxes of the canvas, whichever file they are from. */
      readonly drawnIds?: readonly string[];
      readonly focus?: boolean;
      /** Zoom in until it can be read. */
      readonly closely?: boolean;
    };

export type FileOverlay =
  | { readonly kind: 'root' | 'environments' }
  | {
      readonly kind: 'new-file';
      readonly folder: string;
      readonly role?: FileRole;
      /** If this is given, the file is not shown. It is called once the dialog closes, with the path if there is one. */
      readonly afterwards?: (path: string | undefined) => void;
    }
  | { readonly kind: 'move-file'; readonly path: string }
  | { readonly kind: 'withheld' }
  | {
      readonly kind: 'replace-files';
      /** The incoming files whose paths the workspace has with another text. */
      readonly files: readonly WorkspaceFile[];
      readonly answer: (choice: 'replace' | 'keep') => void;
    };

export type CloudOverlay =
  | { readonly kind: 'stacks' | 'check-stack' | 'update-stack' }
  | { readonly kind: 'delete-stack'; readonly stack: StackRef };

/** A dialog that lies over the page and has the keyboard's focus. */
export type Overlay =
  | FileOverlay
  | FixOverlay
  | { readonly kind: 'finder' | 'types' | 'scale' | 'work' | 'snapshots' | 'shortcuts' }
  | { readonly kind: 'grid' | 'search' | 'line' }
  | { readonly kind: 'nest'; readonly selected: readonly string[]; readonly asGroup: boolean }
  | { readonly kind: 'upgrade'; readonly to?: string }
  | { readonly kind: 'failures'; readonly printed: string }
  | { readonly kind: 'share' | 'command' }
  | CloudOverlay
  | { readonly kind: 'unsaved' }
  | { readonly kind: 'allow'; readonly from: string; readonly to: string }
  | { readonly kind: 'balancer'; readonly at: Point }
  | { readonly kind: 'join-pool'; readonly servers: string; readonly offer: PoolOffer }
  | { readonly kind: 'targets'; readonly source: DraggedWire }
  | { readonly kind: 'rename' | 'delete'; readonly selection: Selection };

export type SidePanel = 'changes' | 'stack';

/** The route from a root template to a nested one, through the names of resources and group members. */
export interface NestedRoute {
  readonly root: string;
  readonly resourcePath: ResourcePath;
}

/** Parameter values by name, as the user typed them. */
export type TrialValues = Readonly<Record<string, string>>;

/**
 * The state that belongs to the file on show. It starts afresh whenever another file comes on show, apart from a
 * picture of the whole stack that has that file too.
 */
export interface ShownFile {
  /** Whether the last change was typed in the editor. */
  readonly typed: boolean;
  /** How the user went into this nested template. Without it, the template is seen from its nearest caller. */
  readonly route?: NestedRoute | undefined;
  /** Undefined until the file has been drawn once. It may lag behind the text. */
  readonly drawing?: Drawing | undefined;
  /** Why the text could not be drawn at all. */
  readonly drawingFailure?: string | undefined;
  /** A cue that has to wait until the drawing has caught up with the text. */
  readonly cueWhenDrawn?: CanvasCue | undefined;
  readonly selection: Selection;
  /** What the Topology view leaves out. */
  readonly filter: TopologyFilter;
  /** Whether numbered copies are drawn as one stacked card. */
  readonly foldsCopies?: boolean | undefined;
  /** The name of the server whose user data is previewed. */
  readonly previewedServer?: string | undefined;
  readonly choice?: PopupMenu | undefined;
  readonly editorCue?: EditorCue | undefined;
}

/** The state that belongs to the open workspace but is not saved. It starts afresh whenever another is opened. */
export interface WorkspaceSession {
  readonly history: History;
  /** The values that the user is trying for the root's parameters. Some are secrets, so none is ever saved. */
  readonly trialValues: TrialValues;
  /** The values being tried for templates that the root does not reach, by path. */
  readonly trialValuesByPath: Readonly<Record<string, TrialValues>>;
  /** Undefined until the user opens or closes the file tree. */
  readonly showsFiles?: boolean | undefined;
  /** Undefined until a component needs the index. It may lag behind the files. */
  readonly projectIndex?: ProjectIndex | undefined;
  /** The templates that could each be the root of what was just opened, until the user has chosen. */
  readonly rootCandidates?: readonly RootCandidate[] | undefined;
  /** The files that were kept out of this workspace because they hold credentials. */
  readonly withheld: readonly WithheldFile[];
}

export interface State {
  /** Undefined until `startStore` has run. Read it through `services()`. */
  readonly services?: Services;
  /** False until saved work has been looked for. Nothing is drawn or saved before that. */
  readonly ready: boolean;
  readonly workspace: Workspace;
  readonly session: WorkspaceSession;
  readonly shown: ShownFile;

  /** `deleted` means that another tab has deleted the open workspace, so only this page has it. */
  readonly saving: 'saved' | 'saving' | 'failed' | 'deleted';
  /** A newer version of the site has been fetched. */
  readonly hasUpdate?: boolean | undefined;
  readonly disk?: DiskStatus | undefined;
  /** The flavors, images and other things that the connected cloud has. */
  readonly cloud?: CloudFacts | undefined;
  /** Set once a component needs the project index, so that work on one file never starts its worker. */
  readonly needsProjectIndex?: boolean;
  /** The text of the starter template that was opened last. */
  readonly starterText?: string;

  /** The paths of the files that have been on show, and have not been closed. */
  readonly tabs: readonly string[];
  /** Whether the inspector lists the template's own parts while nothing is selected. */
  readonly showsTemplate: boolean;
  readonly showsParameters: boolean;
  /** Whether the editor is folded away, which leaves its room to the canvas. */
  readonly isEditorFolded?: boolean | undefined;
  readonly showsTotals?: boolean | undefined;
  /** The panel beside the canvas. There is room for one at a time. */
  readonly sidePanel?: SidePanel | undefined;
  /** The groups whose cards list their members, each as `FILE_KEY/NAME`. */
  readonly expanded?: readonly string[] | undefined;
  /** Set while the Traffic layer is on. */
  readonly traffic?: TrafficQuery | undefined;
  /** Set while the canvas numbers its cards in the order of creation. `wave` highlights one number. */
  readonly order?: { readonly wave?: number | undefined } | undefined;
  readonly notice?: Notice | undefined;
  readonly overlay?: Overlay | undefined;
  /** What is being dragged, and where on the screen it was picked up. */
  readonly drag?: { readonly source: DragSource; readonly start: Point } | undefined;
  readonly canvasCue?: CanvasCue | undefined;
  /** The middle of what the canvas shows, in canvas coordinates. */
  readonly viewCentre: Point;
}

/** The fields to change. Those of `session` and `shown` that are not named keep their values. */
export interface StateChange extends Partial<Omit<State, 'session' | 'shown'>> {
  readonly session?: Partial<WorkspaceSession>;
  readonly shown?: Partial<ShownFile>;
}

const NEW_SESSION: WorkspaceSession = {
  history: { past: [], future: [] },
  trialValues: {},
  trialValuesByPath: {},
  withheld: [],
};
const NEWLY_SHOWN: ShownFile = { typed: false, selection: { nodes: [], edges: [] }, filter: NO_FILTER };

export const useStore = create<State>(() => ({
  ready: false,
  workspace: {
    id: '',
    name: '',
    active: '',
    root: '',
    environments: [],
    files: [{ path: '', text: '', form: PLAIN_FORM, positions: {} }],
  },
  session: NEW_SESSION,
  shown: NEWLY_SHOWN,
  saving: 'saved',
  tabs: [],
  showsTemplate: false,
  showsParameters: false,
  viewCentre: { x: 0, y: 0 },
}));

export const { getState, subscribe } = useStore;

/** Applies changes in order, as one update. A change that is false or undefined is skipped. */
export function setState(...changes: readonly OptionalChange[]): void {
  useStore.setState(changes.reduce(withChange, getState()));
}

/** Like `setState`, but for a change of `workspace.active`: the state of the last file on show is dropped first. */
export function setStateForNewFile(workspace: Workspace, ...changes: readonly OptionalChange[]): void {
  const state = getState();
  const kept = keptPicture(state.shown, workspace.active);
  useStore.setState([{ workspace }, kept, ...changes].reduce(withChange, withNewFile(state)));
}

/** Opens a workspace, with nothing left of the last one's state. */
export function setOpenWorkspace(workspace: Workspace): void {
  useStore.setState({ ...withNewFile(getState()), session: NEW_SESSION, ready: true, workspace });
}

export type OptionalChange = StateChange | false | undefined;

function withChange(state: State, change: OptionalChange): State {
  if (!change) return state;
  const session = change.session ? { ...state.session, ...change.session } : state.session;
  const shown = change.shown ? { ...state.shown, ...change.shown } : state.shown;
  return { ...state, ...change, session, shown };
}

function withNewFile(state: State): State {
  return { ...state, shown: { ...NEWLY_SHOWN, cueWhenDrawn: { kind: 'fit' } }, notice: undefined };
}

const NO_ANALYSIS: Drawing['analysis'] = { status: 'template', diagnostics: [], outline: [] };

/** Returns the canvas as it is, without anything of the last file's text, if it draws the new file too. */
function keptPicture({ drawing, filter, foldsCopies }: ShownFile, path: string): OptionalChange {
  if (!drawing?.scopes.some(({ file }) => file === path)) return undefined;
  const textless = {
    ...drawing,
    text: '',
    goodText: '',
    analysis: NO_ANALYSIS,
    fileGraph: { nodes: [], edges: [] },
  };
  return { shown: { drawing: textless, filter, foldsCopies, cueWhenDrawn: undefined } };
}

export function fileAt({ files }: Workspace, path: string | undefined): WorkspaceFile | undefined {
  return files.find((file) => file.path === path);
}

export function activeFile({ workspace }: Pick<State, 'workspace'> = getState()): WorkspaceFile {
  return fileAt(workspace, workspace.active) ?? workspace.files[0];
}

/**
 * Returns the text for forms to show. While the user types, it is the text that was last drawn, so that a
 * keystroke never waits for a parse.
 */
export function shownText(state: State): string {
  const { text } = activeFile(state);
  const { drawing } = state.shown;
  return drawing && (state.shown.typed || drawing.text === text) ? drawing.goodText : text;
}

/** Returns a key that identifies the file on show among the files of all workspaces. */
export function fileKeyOf({ workspace }: State): string {
  return `${workspace.id}/${workspace.active}`;
}

export function withActiveFile(workspace: Workspace, change: Partial<WorkspaceFile>): Workspace {
  return withFile(workspace, activeFile({ workspace }).path, change);
}

export function withFile(workspace: Workspace, path: string, change: Partial<WorkspaceFile>): Workspace {
  const changed = (file: WorkspaceFile): WorkspaceFile =>
    file.path === path ? { ...file, ...change } : file;
  const [first, ...others] = workspace.files;
  return { ...workspace, files: [changed(first), ...others.map(changed)] };
}

export function showOverlay(overlay: Overlay | undefined): void {
  setState({ overlay });
}

export function cueCanvas(canvasCue: CanvasCue): void {
  setState({ canvasCue });
}

export function startDrag(source: DragSource, start: Point): void {
  setState({ drag: { source, start } });
}
