import './minimap.css';
import { getViewportForBounds, useReactFlow, useViewportStore, type Viewport } from '@xyflow/react';
import { type PointerEvent, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { useShallow } from 'zustand/shallow';
import { hueOf } from '../../diagram/hues';
import type { GraphNode } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { type Box, boundsOf, type Positions } from '../../layout';
import { activeFile, type Frame, framesOf, nodesById, shifted, shiftsSince, useStore } from '../../store';
import type { Drawing } from '../../worker';
import { familyOf } from '../kit/icons';
import { useAfterPaint } from '../kit/useAfterPaint';
import { pathOfBoxes } from './box-path';

const SIZE = { width: 132, height: 84 };
/** Keeps a single card from filling the minimap. */
const LARGEST_SCALE = 0.15;
const PADDING = '8px';
/** When the viewport leaves the minimap, this many pixels of it stay on the edge to show where it went. */
const SLIVER = 8;

interface Chart {
  /** Converts canvas coordinates to those of the minimap. */
  readonly projection: Viewport;
  /** One path for each colour. The boxes of networks come first, so that they lie beneath the cards. */
  readonly shapes: readonly { readonly colour: string; readonly isZone: boolean; readonly path: string }[];
}

/**
 * The whole drawing in small, to move the view by. React Flow's own map rescales as the view moves, which
 * repaints it in every frame of a pan. This one keeps still, and only its window slides.
 */
export function Minimap(): ReactNode {
  const map = useRef<HTMLDivElement>(null);
  const flow = useReactFlow();
  const { drawing, positions } = useAfterPaint(
    useStore(
      useShallow((state) => ({ drawing: state.shown.drawing, positions: activeFile(state).positions })),
    ),
  );
  const { projection, shapes } = useMemo(() => chartOf(drawing, positions), [drawing, positions]);
  const { x, y, zoom } = projection;

  // The inspector and the notices read this to avoid the minimap. A `:has` selector would search the page after every
  // change.
  useLayoutEffect(() => {
    document.body.dataset.minimap = '';
    return () => void delete document.body.dataset.minimap;
  }, []);

  // React's own listener is passive, and so could not keep a pinch from zooming the whole page.
  useEffect(() => {
    const zoomView = (event: WheelEvent): void => {
      event.preventDefault();
      void flow.zoomTo(flow.getZoom() * 2 ** -octavesOf(event));
    };
    const listening = new AbortController();
    map.current?.addEventListener('wheel', zoomView, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [flow]);

  const moveView = ({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    const [across, down] = [clamp(clientX - left, 0, SIZE.width), clamp(clientY - top, 0, SIZE.height)];
    void flow.setCenter((across - x) / zoom, (down - y) / zoom, { zoom: flow.getZoom() });
  };
  const takeHold = (event: PointerEvent): void => {
    if (event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
    moveView(event);
  };

  return (
    <div
      ref={map}
      className="canvas-map floating"
      role="img"
      aria-label="Map of the canvas"
      style={SIZE}
      onPointerDown={takeHold}
      onPointerMove={moveView}
    >
      <svg {...SIZE} aria-hidden>
        <g transform={`translate(${x} ${y}) scale(${zoom})`}>
          {shapes.map(({ colour, isZone, path }) => (
            <path key={`${isZone} ${colour}`} data-zone={isZone} fill={`var(--${colour})`} d={path} />
          ))}
        </g>
      </svg>
      <MapWindow projection={projection} />
    </div>
  );
}

/** The rectangle that shows the viewport. */
function MapWindow({ projection }: { readonly projection: Viewport }): ReactNode {
  const view = useViewportStore();
  const [x, y, zoom] = view.transform;
  const scale = projection.zoom / zoom;
  const [width, height] = [view.width * scale, view.height * scale];
  const left = clamp(projection.x - x * scale, SLIVER - width, SIZE.width - SLIVER);
  const top = clamp(projection.y - y * scale, SLIVER - height, SIZE.height - SLIVER);
  return (
    <div className="map-window" style={{ width, height, transform: `translate(${left}px, ${top}px)` }} />
  );
}

/**
 * Returns how many times a wheel event halves the zoom. A pinch arrives as small turns with Ctrl, and a wheel may
 * count in lines.
 */
function octavesOf({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  if (deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return deltaY / 20;
  return clamp(deltaY / (ctrlKey ? 50 : 500), -0.5, 0.5);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function chartOf(drawing: Drawing | undefined, positions: Positions): Chart {
  if (!drawing) return { projection: { x: 0, y: 0, zoom: LARGEST_SCALE }, shapes: [] };
  const nodes = nodesById(drawing.graph);
  const shifts = shiftsSince(drawing, positions);
  const frames = [...framesOf(drawing).frames.values()];
  const boxOf = (frame: Frame): Box => shifted(frame.box, frame, shifts);

  const shapes = [true, false].flatMap((isZone) => {
    const ofSort = frames.filter(({ heading }) => (heading !== undefined) === isZone);
    const byColour = groupBy(ofSort, ({ id }) => (isZone ? zoneColour : cardColour)(nodes.get(id)));
    return Array.from(byColour, ([colour, some]) => ({ colour, isZone, path: pathOfBoxes(some.map(boxOf)) }));
  });
  const bounds = boundsOf(frames.map(boxOf));
  const projection = getViewportForBounds(bounds, SIZE.width, SIZE.height, 0, LARGEST_SCALE, PADDING);
  return { projection, shapes };
}

function zoneColour(network: GraphNode | undefined): string {
  const hue = hueOf(network ?? {});
  return hue === undefined ? 'line-strong' : hue === 'external' ? hue : `hue-${hue}`;
}

function cardColour(node: GraphNode | undefined): string {
  return node ? familyOf(node.role) : 'neutral';
}
