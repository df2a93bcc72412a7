import { deepEqual } from 'fast-equals';
import type { GraphEdge, Lens } from '../../hot/graph';
import type { Totals } from '../../hot/network';
import type { Positions, WireRoutes } from '../../layout';
import { type Drawing, type DrawRequest, isStale } from '../../worker';
import { commit } from '../document/commit';
import { errorMessage } from '../notices';
import { services } from '../services';
import {
  activeFile,
  type CanvasCue,
  fileKeyOf,
  getState,
  type State,
  type StateChange,
  setState,
  subscribe,
  withActiveFile,
} from '../state';
import { revealNodes } from '../view/canvas';
import { terminalsFor } from '../view/frames';
import { nodesById, survivingSelection } from '../view/selection';
import { analysisOptions } from './options';

/** Keeps the drawing up to date with the text. One request runs at a time, and then only the newest state is sent. */
export function keepDrawn(): void {
  let busy = false;
  let answered: DrawRequest | undefined;

  const catchUp = async (): Promise<void> => {
    const state = getState();
    const request = requestFor(state);
    const isDrawn =
      request.fileKey === answered?.fileKey &&
      request.text === answered.text &&
      request.options === answered.options &&
      request.positions === answered.positions &&
      request.view === answered.view &&
      request.lens === answered.lens &&
      (state.shown.drawing !== undefined || state.shown.drawingFailure !== undefined);
    if (busy || !state.ready || isDrawn) return;

    busy = true;
    const options = request.options === answered?.options ? undefined : request.options;
    answered = request;
    try {
      const drawing = await services().analysis.draw({ ...request, options });
      if (fileKeyOf(getState()) === request.fileKey) answered = accept(request, drawing);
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
    const tidied = await services().analysis.tidy(
      state.shown.drawing.graph,
      state.shown.drawing.view,
      state.shown.lens,
    );
    if (fileKeyOf(getState()) !== fileKeyOf(state)) return;
    commit({ label: 'Tidies the canvas', positions: { ...activeFile().positions, ...tidied }, refits: true });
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
    return await services().analysis.route(terminalsFor(drawing, edges), edges);
  } catch (error) {
    setState({ shown: { drawingFailure: errorMessage(error) } });
    return undefined;
  }
}

function requestFor(state: State): DrawRequest {
  const { text, lastGood, positions, view } = activeFile(state);
  return {
    fileKey: fileKeyOf(state),
    text,
    options: analysisOptions(state),
    lastGood,
    positions,
    view,
    lens: state.shown.lens,
    typed: state.shown.typed,
  };
}

/** Takes a drawing into the store, and returns the request that it now answers. */
function accept(request: DrawRequest, drawing: Drawing): DrawRequest {
  const state = getState();
  const file = activeFile(state);
  // If the positions were cleared since the request, the file is laid out afresh, so the answer's positions are
  // dropped.
  const wasCleared = file.positions !== request.positions && Object.keys(file.positions).length === 0;
  const positions = wasCleared
    ? file.positions
    : withPlacements(file.positions, request.positions, drawing.positions);
  const lastGood = isStale(drawing) ? drawing.goodText : undefined;
  const isAsAsked = file.view === request.view && state.shown.lens === request.lens;
  const isCurrent = file.text === request.text && file.positions === request.positions && isAsAsked;
  // Once drawn, a file keeps its view however it grows or shrinks.
  const view = isAsAsked && drawing.graph.nodes.length > 0 ? drawing.view : file.view;
  const isSame = positions === file.positions && lastGood === file.lastGood && view === file.view;
  const cue =
    isCurrent &&
    state.shown.cueWhenDrawn &&
    withNewNodes(state.shown.cueWhenDrawn, state.shown.drawing, drawing);

  setState(
    {
      shown: { drawing, drawingFailure: undefined },
      workspace: isSame ? state.workspace : withActiveFile(state.workspace, { positions, lastGood, view }),
    },
    isCurrent &&
      !isStale(drawing) && { shown: { selection: survivingSelection(state.shown.selection, drawing) } },
    isAsAsked && drawing.lens && lensFollowed(state, drawing.lens),
    cue && { canvasCue: cue, shown: { cueWhenDrawn: undefined } },
  );
  if (cue) revealNodes(cue, cue.kind === 'show' && !cue.ids.some((id) => isIn(state.shown.drawing, id)));
  return isCurrent ? { ...request, positions, view, lens: drawing.lens ?? request.lens } : request;
}

function isIn(drawing: Drawing | undefined, id: string): boolean {
  return drawing !== undefined && nodesById(drawing.graph).has(id);
}

function lensFollowed(state: State, lens: Lens): StateChange {
  const endsFocus = state.shown.lens.focus.length > 0 && lens.focus.length === 0;
  return endsFocus ? { shown: { lens }, canvasCue: { kind: 'fit' } } : { shown: { lens } };
}

/** Adds every new node to a cue. An edit knows which resources it added, but not which stand-ins came with them. */
function withNewNodes(cue: CanvasCue, before: Drawing | undefined, after: Drawing): CanvasCue {
  if (cue.kind !== 'show') return cue;
  const known = new Set(before?.graph.nodes.map(({ id }) => id));
  return {
    ...cue,
    ids: [...cue.ids, ...after.graph.nodes.map(({ id }) => id).filter((id) => !known.has(id))],
  };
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
