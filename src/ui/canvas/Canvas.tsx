import '@xyflow/react/dist/base.css';
import './canvas.css';
import './nodes.css';
import './topology/topology.css';
import {
  Background,
  type EdgeChangeset,
  type NodeChangeset,
  ReactFlow,
  ReactFlowProvider,
  SelectionMode,
  useReactFlow,
} from '@xyflow/react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { centreOf, type Point } from '../../layout';
import { getState, moveNodes, nudgeSelection, useStore, viewOf } from '../../store';
import { isStale } from '../../worker';
import { takesText } from '../kit/focus';
import { Breadcrumbs } from './Breadcrumbs';
import { CanvasMessage } from './CanvasMessage';
import { ChangeLayer } from './ChangeMarks';
import { MAX_ZOOM, MIN_ZOOM, reportCentre, useCanvasCues } from './camera';
import { DimLayer } from './DimLayer';
import { DragLayer } from './DragLayer';
import { RowsAreMarks, useDetail } from './detail';
import type { CanvasNode, WireEdge } from './elements';
import {
  awaitSecondClick,
  changeSelection,
  keepFocus,
  keepInSight,
  onEnter,
  selectForMenu,
  selectNothing,
  stepThroughRows,
  takeFocus,
} from './gestures';
import { useActiveCards, useActiveWires } from './resources/active-elements';
import { BlockLayer } from './resources/BlockLayer';
import { WireLayer } from './resources/WireLayer';
import { useBusyMark } from './useBusyMark';
import { useCreationOrder } from './useCreationOrder';
import { useElements } from './useElements';
import { useFocusFallback } from './useFocusFallback';
import { ViewBar } from './ViewBar';
import { ViewControls } from './ViewControls';
import { NODE_TYPES, VIEW_RENDERERS } from './views';
import { WaveBar } from './WaveBar';
import { Wire } from './Wire';

const EDGE_TYPES = { wire: Wire };
const MULTI_SELECT_KEYS = ['Shift', 'Control', 'Meta'];
/** Up to this many nodes in the graph, all are in the page whether in sight or not. */
const ALWAYS_RENDERED = 150;

/** Past this many, a box that is seen from very far draws its cards as one shape. */
const MOST_DRAWN_SINGLY = 2000;
/** With more wires than this, wires for mere mentions are faded, so that the structure shows. */
const CROWDED = 30;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEYS: Readonly<Record<string, (event: KeyboardEvent) => void>> = { Enter: onEnter, Escape: keepFocus };

interface CanvasProps {
  /** Asks for a menu for the selection, at a point of the screen. */
  readonly onContextMenu: (at: Point) => void;
}

export function Canvas(props: CanvasProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Surface {...props} />
    </ReactFlowProvider>
  );
}

function Surface({ onContextMenu }: CanvasProps): ReactNode {
  const canvas = useRef<HTMLElement>(null);
  const flow = useReactFlow();
  const [dragged, setDragged] = useState<ReadonlyMap<string, Point>>(new Map());
  const [isPanning, setPanning] = useState(false);
  const [activated, activate] = useState<readonly string[]>([]);
  const order = useCreationOrder();
  const detail = useDetail();
  const view = useStore(viewOf);
  const size = useStore(({ shown }) => shown.drawing?.graph.nodes.length ?? 0);
  const asBlocks = detail === 'remote' && size > MOST_DRAWN_SINGLY;
  const { nodes, edges, dims, undrawn = 0 } = useElements(dragged, order, asBlocks);
  const isVeryFar = detail === 'very-far' || detail === 'remote';
  const drag = useStore((state) => state.drag);
  const stale = useStore(({ shown: { drawing } }) => drawing !== undefined && isStale(drawing));
  const isLarge = size > ALWAYS_RENDERED;
  const isVast = size > VIEW_RENDERERS[view].layersAbove;
  const hasBlockLayer = isVast && detail === 'remote';
  const wires = useActiveWires(edges, dragged, isVast);
  const cards = useActiveCards(nodes, wires.active, dragged, activated, hasBlockLayer);
  const isDimmed = dims && !drag;
  useCanvasCues(canvas);
  useFocusFallback(canvas);
  useBusyMark(canvas);

  const onNodesChange = (changes: NodeChangeset<CanvasNode>): void => {
    changeSelection('nodes', changes.getByType('select'));
    const moves = changes.getByType('position');
    const corners = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position] as const] : [])));
    if (moves.some(({ dragging }) => dragging)) {
      setDragged(corners);
    } else if (moves.length > 0) {
      moveNodes(corners);
      setDragged(new Map());
    }
  };

  const onArrow = (event: KeyboardEvent): void => {
    // A menu is in a portal, and its keys bubble through here all the same.
    if (!(event.target instanceof Element) || event.target.closest('select, [role=menu], [aria-haspopup]'))
      return;
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined || takesText(event.target)) return;
    // React Flow would move nodes by half a grid step, and outside the history.
    event.stopPropagation();
    event.preventDefault();
    if (event.target instanceof HTMLElement && event.target.matches('.card-row')) {
      stepThroughRows(event.target, across + down);
      return;
    }
    const stride = event.shiftKey ? 5 : 1;
    const { x, y, zoom } = flow.getViewport();
    if (getState().shown.selection.nodes.length > 0) nudgeSelection(across * stride, down * stride);
    else void flow.setViewport({ x: x - across * stride * 40, y: y - down * stride * 40, zoom });
  };

  const onMenu = (event: MouseEvent): void => {
    if (!(event.target instanceof Element)) return;
    event.preventDefault();
    selectForMenu(event.target);
    // From the keyboard the event has no useful position.
    const isByKey = event.button !== 2 && !event.ctrlKey;
    onContextMenu(
      isByKey ? centreOf(event.target.getBoundingClientRect()) : { x: event.clientX, y: event.clientY },
    );
  };

  return (
    <section
      ref={canvas}
      className="canvas"
      aria-label="Canvas"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes pastes, and the arrow keys pan it.
      tabIndex={0}
      data-dims={isDimmed}
      // These two restyle every card, which a large drawing cannot afford.
      data-fades={isDimmed && !isLarge}
      data-carrying={drag !== undefined && !isLarge}
      data-stale={stale}
      data-view={view}
      data-large={isLarge}
      data-vast={isVast}
      data-held={dragged.size > 0 ? 'nodes' : isPanning ? 'view' : undefined}
      data-far={detail !== 'near'}
      data-very-far={isVeryFar}
      data-remote={detail === 'remote'}
      data-crowded={edges.filter(({ data }) => data?.edge.kind !== 'implicit').length > CROWDED}
      onPointerDownCapture={takeFocus}
      onKeyDownCapture={(event) => (KEYS[event.key] ?? onArrow)(event)}
      onClickCapture={awaitSecondClick}
      onContextMenu={onMenu}
    >
      <RowsAreMarks value={isVeryFar}>
        <ReactFlow<CanvasNode, WireEdge>
          nodes={cards.active}
          edges={wires.active}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          onNodesChange={onNodesChange}
          onEdgesChange={(changes: EdgeChangeset<WireEdge>) =>
            changeSelection('edges', changes.getByType('select'))
          }
          // React Flow hands these to every node, so a new function would render them all in each frame of a drag.
          onNodeClick={keepInSight}
          onPaneClick={selectNothing}
          onMove={(event) => setPanning(event?.type.endsWith('move') === true)}
          onMoveEnd={(_, viewport) => {
            setPanning(false);
            if (canvas.current) reportCentre(viewport, canvas.current);
          }}
          minZoom={MIN_ZOOM}
          maxZoom={MAX_ZOOM}
          nodesConnectable={false}
          selectNodesOnDrag={false}
          nodeDragThreshold={3}
          paneDragThreshold={3}
          deleteKeyCode={null}
          // Otherwise React Flow swallows every space that is typed in the editor.
          panActivationKeyCode={null}
          multiSelectionKeyCode={MULTI_SELECT_KEYS}
          selectionMode={SelectionMode.Partial}
          onlyRenderVisibleElements={isLarge}
          elevateEdgesOnSelect
          zoomOnDoubleClick={false}
        >
          {detail !== 'remote' && <Background gap={20} size={1.6} color="var(--line-strong)" />}
          {isVast && <WireLayer wires={wires.inactive} />}
          {hasBlockLayer && <BlockLayer cards={cards.inactive} activate={activate} />}
          {isDimmed && isLarge && <DimLayer nodes={cards.active.filter(({ id }) => !dragged.has(id))} />}
          <ChangeLayer />
          <ViewControls hasNodes={nodes.length > 0} />
        </ReactFlow>
      </RowsAreMarks>
      {order && <WaveBar order={order} />}
      <div className="canvas-top" data-covers="top">
        <ViewBar undrawn={undrawn} />
        <Breadcrumbs />
      </div>
      <CanvasMessage />
      {drag && <DragLayer {...drag} canvas={canvas} />}
    </section>
  );
}
