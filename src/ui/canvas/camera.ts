import { getViewportForBounds, type ReactFlowInstance, useReactFlow, type Viewport } from '@xyflow/react';
import { deepEqual } from 'fast-equals';
import { type RefObject, useEffect } from 'react';
import { type Box, boundsOf, centreOf, overlap } from '../../layout';
import {
  type Anchor,
  type CanvasCue,
  canvasFile,
  type Frame,
  framesOf,
  getState,
  ghostsOf,
  idsInCue,
  setState,
  shifted,
  shiftsSince,
  subscribe,
  viewOf,
} from '../../store';
import { VIEW_RENDERERS } from './views';

export const MIN_ZOOM = 0.05;
export const MAX_ZOOM = 2;
const MARGIN = 24;
/** The width of the inspector. Fit keeps the drawing out of that area if it can do so without zooming out. */
const PANEL_ROOM = 330;
/** The zoom at which a search result is shown, if it was too small to read. */
const READING_ZOOM = 0.9;

type Camera = Pick<ReactFlowInstance, 'getViewport' | 'setViewport' | 'zoomIn' | 'zoomOut'>;

/** Carries out the store's cues to the canvas. One that comes while the canvas has no size waits until it has. */
export function useCanvasCues(canvas: RefObject<HTMLElement | null>): void {
  const camera = useReactFlow();
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    let waiting: CanvasCue | undefined = { kind: 'fit' };
    let frame = 0;
    const follow = (): void => {
      if (element.clientWidth === 0) return;
      if (waiting) applyCue(waiting, camera, element);
      waiting = undefined;
      reportCentre(camera.getViewport(), element);
    };
    const resizing = new ResizeObserver(follow);
    resizing.observe(element);
    const unsubscribe = subscribe(({ canvasCue, shown }, before) => {
      if (!canvasCue || canvasCue === before.canvasCue) return;
      // The focus moves at once, since the next key may come before the next frame.
      if (canvasCue.kind === 'show' && canvasCue.focus) focusOn(idsInCue(canvasCue)[0], element);
      // The view moves before the render too, or a new drawing's cards would be rendered for both the old and the new
      // zoom.
      if (canvasCue.kind === 'fit' && shown.drawing !== before.shown.drawing && element.clientWidth > 0)
        applyCue(canvasCue, camera, element);
      if (waiting?.kind !== 'fit') waiting = canvasCue;
      // This runs after the render that goes with the cue, which may add nodes or open a panel.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(follow);
    });
    return () => {
      cancelAnimationFrame(frame);
      resizing.disconnect();
      unsubscribe();
    };
  }, [camera, canvas]);
}

export function reportCentre({ x, y, zoom }: Viewport, canvas: HTMLElement): void {
  const centre = centreOf(freeArea(canvas));
  const viewCentre = { x: (centre.x - x) / zoom, y: (centre.y - y) / zoom };
  if (!deepEqual(viewCentre, getState().viewCentre)) setState({ viewCentre });
}

function applyCue(cue: CanvasCue, camera: Camera, canvas: HTMLElement): void {
  if (cue.kind === 'zoom-in') void camera.zoomIn();
  if (cue.kind === 'zoom-out') void camera.zoomOut();
  if (cue.kind === 'fit') void camera.setViewport(fittedWhole(canvas));
  if (cue.kind !== 'show') return;
  const ids = idsInCue(cue);
  const bounds = boundsOf(boxesOf(ids));
  if (bounds.width === 0) return;
  const [area, view] = [freeArea(canvas), camera.getViewport()];

  const zoomsIn = cue.closely && view.zoom < VIEW_RENDERERS[viewOf(getState())].legibleZoom;
  const wanted = zoomsIn ? fitted(bounds, area, READING_ZOOM) : showing(bounds, area, view);
  // Setting the viewport makes React Flow check every node again, even if it has not changed.
  if (!deepEqual(wanted, view)) void camera.setViewport(wanted);
  // In a large drawing a node is only rendered once it is in view.
  if (cue.focus) requestAnimationFrame(() => document.activeElement === canvas && focusOn(ids[0], canvas));
}

function focusOn(id: string | undefined, canvas: HTMLElement): void {
  const shown = id === undefined ? null : canvas.querySelector(`[data-node="${CSS.escape(id)}"]:not(.zone)`);
  (shown?.closest<HTMLElement>('button, .react-flow__node') ?? canvas).focus({ preventScroll: true });
}

function boxesOf(ids?: readonly string[]): Box[] {
  const { drawing } = getState().shown;
  if (!drawing) return [];
  const { frames, anchors } = framesOf(drawing);
  const shifts = shiftsSince(drawing, canvasFile().positions);
  const whole = (frame: Frame): Anchor => ({ frame, box: frame.box });
  const wanted = ids
    ? ids.flatMap((id) => {
        const frame = frames.get(id);
        return anchors.get(id) ?? (frame ? whole(frame) : []);
      })
    : Array.from(frames.values(), whole);
  const ghosts = ghostsOf().filter(({ id }) => ids?.includes(id) ?? true);
  return [...wanted.map(({ frame, box }) => shifted(box, frame, shifts)), ...ghosts.map(({ box }) => box)];
}

/** Shows every node and wire, above the minimap if that would cover a node. */
function fittedWhole(canvas: HTMLElement): Viewport {
  const boxes = boxesOf();
  const corners = Object.values(getState().shown.drawing?.routes ?? {}).flat();
  const bounds = boundsOf([...boxes, ...corners.map((corner) => ({ ...corner, width: 0, height: 0 }))]);
  if (boxes.length === 0) return { x: 0, y: 0, zoom: 1 };
  const area = freeArea(canvas);
  const whole = canvas.getBoundingClientRect();
  const fittedIn = (room: Box): Viewport => {
    const { x, y, zoom } = fitted(bounds, room, 1);
    const clearOfPanel = whole.width - PANEL_ROOM - (bounds.x + bounds.width) * zoom;
    return { x: Math.round(Math.max(room.x - bounds.x * zoom, Math.min(x, clearOfPanel))), y, zoom };
  };
  const view = fittedIn(area);

  const map = canvas.querySelector('.canvas-map')?.getClientRects()[0];
  if (!map) return view;
  const { zoom } = view;
  const covered = {
    x: (map.x - whole.x - view.x) / zoom,
    y: (map.y - whole.y - view.y) / zoom,
    width: map.width / zoom,
    height: map.height / zoom,
  };
  const isClear = !boxes.some((box) => overlap(box, covered));
  return isClear ? view : fittedIn({ ...area, height: map.y - whole.y - area.y - MARGIN / 2 });
}

/** The part of the canvas that no panel covers. A panel says which side it is on with `data-covers`. */
function freeArea(canvas: HTMLElement): Box {
  const whole = canvas.getBoundingClientRect();
  // All sides are found with one query, since the query visits every card.
  const panels = Array.from(canvas.parentElement?.querySelectorAll<HTMLElement>('[data-covers]') ?? []);
  const cover = (side: string): DOMRect | undefined =>
    panels.find(({ dataset }) => dataset.covers === side)?.getClientRects()[0];
  const left = (cover('left')?.right ?? whole.left) - whole.left + MARGIN;
  const right = (cover('right')?.left ?? whole.right) - whole.left - MARGIN;
  const width = right - left > 200 ? right - left : whole.width - left - MARGIN;
  const bottom = (cover('bottom')?.top ?? whole.bottom) - whole.top - MARGIN / 2;
  const top = (cover('top')?.bottom ?? whole.top) - whole.top + MARGIN / 2;
  return { x: left, y: top, width, height: bottom - top };
}

function fitted(bounds: Box, area: Box, maxZoom: number): Viewport {
  const { x, y, zoom } = getViewportForBounds(bounds, area.width, area.height, MIN_ZOOM, maxZoom, 0);
  return { x: Math.round(x + area.x), y: Math.round(y + area.y), zoom };
}

/** Returns the smallest change of viewport that makes a box visible. */
function showing(bounds: Box, area: Box, view: Viewport): Viewport {
  const { zoom } = view;
  if (bounds.width * zoom > area.width || bounds.height * zoom > area.height)
    return fitted(bounds, area, zoom);
  const within = (offset: number, start: number, length: number, from: number, room: number): number =>
    Math.min(Math.max(offset, from - start * zoom), from + room - (start + length) * zoom);
  return {
    x: within(view.x, bounds.x, bounds.width, area.x, area.width),
    y: within(view.y, bounds.y, bounds.height, area.y, area.height),
    zoom,
  };
}
