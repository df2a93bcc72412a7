import { deepEqual } from 'fast-equals';
import { create } from 'zustand';
import { VIEWS } from '../../diagram';
import type { GraphEdge } from '../../hot/graph';
import type { Totals } from '../../hot/network';
import type { TopologyFilter } from '../../hot/topology';
import type { Positions, WireRoutes } from '../../layout';
import type { Workspace } from '../../storage';
import { type Drawing, type DrawRequest, isStale } from '../../worker';
import { commit } from '../document/commit';
import { errorMessage } from '../notices';
import { services } from '../services';
import {
  activeFile,
  type CanvasCue,
  fileAt,
  fileKeyOf,
  getState,
  type State,
  type StateChange,
  setState,
  subscribe,
  withActiveFile,
  withFile,
} from '../state';
import { revealNodes } from '../view/canvas';
import { terminalsFor } from '../view/frames';
import { canvasFile, drawnIds } from '../view/scopes';
import { nodesById, survivingSelection } from '../view/selection';
import { analysisOptions } from './options';

/** The fields of a request whose change calls for another drawing. */
const ASKED = [
  'workspaceId',
  'text',
  'options',
  'positions',
  'view',
  'rootPositions',
  'rootView',
  'filter',
  'wantsOrder',
  'followed',
  'traffic',
  'trafficFocus',
] as const;

/** How many requests that will change the canvas are with the worker. As part of the state, it would slow each key. */
export const usePendingDrawings = create(() => 0);

async function whilePending<Answer>(answer: Promise<Answer>): Promise<Answer> {
  usePendingDrawings.setState((count) => count + 1);
  return answer.finally(() => usePendingDrawings.setState((count) => count - 1));
}

/** Keeps the drawing up to date with the text. One request runs at a time, and then only the newest state is sent. */
export function keepDrawn(): void {
  let busy = false;
  let answered: DrawRequest | undefined;

  const catchUp = async (): Promise<void> => {
    const state = getState();
    const request = requestFor(state);
    const isAnswered = ASKED.every((field) => request[field] === answered?.[field]);
    const isDrawn =
      isAnswered && (state.shown.drawing !== undefined || state.shown.drawingFailure !== undefined);
    if (busy || !state.ready || isDrawn) return;

    busy = true;
    const options = request.options === answered?.options ? undefined : request.options;
    answered = request;
    try {
      const drawing = await whilePending(services().analysis.draw({ ...request, options }));
      if (fileKeyOf(getState()) === fileKeyOf(state)) answered = accept(request, drawing);
    } catch (error) {
      setState({ shown: { drawingFailure: errorMessage(error) } });
    }
    busy = false;
    await catchUp();
  };
  subscribe(() => void catchUp());
}

/** Retries after a failed drawing, which is otherwise retried only when something changes. */
export function drawAgain(): void {
  setState({ shown: { drawing: undefined, drawingFailure: undefined } });
}

export function isDrawingBehind(state: State): boolean {
  const { drawing, drawingFailure, cueWhenDrawn } = state.shown;
  return (
    drawingFailure === undefined && (drawing?.text !== activeFile(state).text || cueWhenDrawn !== undefined)
  );
}

export async function tidyUp(): Promise<void> {
  const state = getState();
  if (!state.shown.drawing) return;
  try {
    const tidied = await whilePending(services().analysis.tidy(requestFor(state), state.shown.drawing.view));
    if (fileKeyOf(getState()) !== fileKeyOf(state)) return;
    commit({
      label: 'Tidies the canvas',
      canvasPositions: { ...canvasFile().positions, ...tidied },
      refits: true,
    });
  } catch (error) {
    setState({ shown: { drawingFailure: errorMessage(error) } });
  }
}

/** Returns routes for wires that are drawn only while they are selected, or undefined if the worker fails. */
export async function routeOnDemand(
  drawing: Drawing,
  edges: readonly GraphEdge[],
): Promise<WireRoutes | undefined> {
  try {
    return await whilePending(services().analysis.route(terminalsFor(drawing, edges), edges));
  } catch (error) {
    setState({ shown: { drawingFailure: errorMessage(error) } });
    return undefined;
  }
}

function requestFor(state: State): DrawRequest {
  const { text, lastGood, positions, view } = activeFile(state);
  const options = analysisOptions(state);
  const root = fileAt(state.workspace, options.via?.root);
  const { declaration, nodes } = state.shown.selection;
  return {
    workspaceId: state.workspace.id,
    text,
    options,
    lastGood,
    positions,
    view,
    rootPositions: root?.positions,
    rootView: root?.view,
    filter: state.shown.filter,
    typed: state.shown.typed,
    traffic: state.traffic,
    trafficFocus:
      state.traffic && state.shown.drawing?.traffic?.isBusy
        ? drawnIds(nodes.slice(0, 1), state)[0]
        : undefined,
    wantsOrder: state.order !== undefined,
    followed: declaration?.section === 'parameters' ? declaration.name : undefined,
  };
}

/** Takes a drawing into the store, and returns the request that it now answers. */
function accept(request: DrawRequest, drawing: Drawing): DrawRequest {
  const state = getState();
  const { shown } = state;
  const now = requestFor(state);
  const isAsAsked = (['view', 'rootView', 'filter'] as const).every((field) => now[field] === request[field]);
  const isCurrent =
    isAsAsked &&
    (['text', 'positions', 'rootPositions'] as const).every((field) => now[field] === request[field]);
  const workspace = withDrawing(state.workspace, request, drawing, isAsAsked);
  const isOtherStack = shown.drawing !== undefined && shown.drawing.top !== drawing.top;
  const waiting: CanvasCue | undefined = isOtherStack ? { kind: 'fit' } : shown.cueWhenDrawn;
  const cue = isCurrent && waiting && withNewNodes(waiting, request.positions, shown.drawing, drawing);
  const answered = {
    ...requestFor({ ...state, workspace }),
    options: request.options,
    wantsOrder: request.wantsOrder,
    followed: request.followed,
    traffic: request.traffic,
    trafficFocus: request.trafficFocus,
    filter: drawing.filter ?? request.filter,
  };

  setState(
    { shown: { drawing, drawingFailure: undefined }, workspace },
    isCurrent && !isStale(drawing) && { shown: { selection: survivingSelection(shown.selection, drawing) } },
    isAsAsked && drawing.filter && filterFollowed(state, drawing.filter),
    cue && { canvasCue: cue, shown: { cueWhenDrawn: undefined } },
  );
  if (cue)
    revealNodes(cue, cue.kind === 'show' && !drawnIds(cue.ids ?? []).some((id) => isIn(shown.drawing, id)));
  return isCurrent ? answered : request;
}

/** Gives the files what a drawing has found out. The workspace stays the same object if that is nothing. */
function withDrawing(
  workspace: Workspace,
  request: DrawRequest,
  drawing: Drawing,
  keepsView: boolean,
): Workspace {
  const active = activeFile({ workspace });
  const top = fileAt(workspace, drawing.top) ?? active;
  const owner = VIEWS[drawing.view].drawsWholeStack ? top : active;
  const asked = (owner === active ? request.positions : request.rootPositions) ?? {};
  // If the positions were cleared since the request, the file is laid out afresh, so those found are dropped.
  const wasCleared = owner.positions !== asked && Object.keys(owner.positions).length === 0;
  const positions = wasCleared ? owner.positions : withPlacements(owner.positions, asked, drawing.positions);
  const lastGood = isStale(drawing) ? drawing.goodText : undefined;
  // Once drawn, a stack keeps its view however it grows or shrinks.
  const view = keepsView && drawing.graph.nodes.length > 0 ? drawing.view : top.view;

  let changed = positions === owner.positions ? workspace : withFile(workspace, owner.path, { positions });
  if (lastGood !== active.lastGood) changed = withActiveFile(changed, { lastGood });
  return view === top.view ? changed : withFile(changed, top.path, { view });
}

function isIn(drawing: Drawing | undefined, id: string): boolean {
  return drawing !== undefined && nodesById(drawing.graph).has(id);
}

function filterFollowed(state: State, filter: TopologyFilter): StateChange {
  const endsFocus = state.shown.filter.focus.length > 0 && filter.focus.length === 0;
  return endsFocus ? { shown: { filter }, canvasCue: { kind: 'fit' } } : { shown: { filter } };
}

/** Adds every new node to a cue. An edit knows which resources it added, but not which stand-ins came with them. */
function withNewNodes(
  cue: CanvasCue,
  asked: Positions,
  before: Drawing | undefined,
  after: Drawing,
): CanvasCue {
  if (cue.kind !== 'show') return cue;
  // One card that is dropped stays under the pointer, even if its stand-in then lies partly out of view.
  const [only = '', ...others] = cue.ids ?? [];
  if (others.length === 0 && asked[only]?.centred) return cue;
  const known = new Set(before?.graph.nodes.map(({ id }) => id));
  const added = after.graph.nodes.map(({ id }) => id).filter((id) => !known.has(id));
  return { ...cue, drawnIds: [...(cue.drawnIds ?? []), ...added] };
}

/** Adds the positions that the worker found, except for nodes that the user has moved meanwhile. */
function withPlacements(current: Positions, asked: Positions, found: Positions): Positions {
  const placements = Object.entries(found).filter(
    ([id, position]) => current[id] === asked[id] && !deepEqual(position, asked[id]),
  );
  return placements.length > 0 ? { ...current, ...Object.fromEntries(placements) } : current;
}

/** Asks the worker for the totals of the whole stack that the file on show belongs to. */
export async function askTotals(): Promise<Totals | undefined> {
  return services().analysis.total(activeFile().text, analysisOptions(getState()));
}
