import '@xyflow/react/dist/base.css';
import './canvas.css';
import './nodes.css';
import {
  Background,
  type EdgeChangeset,
  type NodeChangeset,
  ReactFlow,
  ReactFlowProvider,
  SelectionMode,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { centreOf, type Point } from '../../layout';
import {
  cueCanvas,
  getState,
  goInside,
  isDrawingBehind,
  moveNodes,
  NOTHING,
  nudgeSelection,
  select,
  selectedNestedNode,
  useStore,
} from '../../store';
import { isStale } from '../../worker';
import { takesText } from '../kit/focus';
import { Breadcrumbs } from './Breadcrumbs';
import { CanvasMessage } from './CanvasMessage';
import { Card } from './Card';
import { MAX_ZOOM, MIN_ZOOM, reportCentre, useCanvasCues } from './camera';
import { DragLayer } from './DragLayer';
import type { CardNode, WireEdge } from './elements';
import { useCreationOrder } from './useCreationOrder';
import { useElements } from './useElements';
import { useFocusRescue } from './useFocusRescue';
import { ViewControls } from './ViewControls';
import { WaveBar } from './WaveBar';
import { Wire } from './Wire';

const NODE_TYPES = { card: Card };
const EDGE_TYPES = { wire: Wire };
const MULTI_SELECT_KEYS = ['Shift', 'Control', 'Meta'];
/** Up to this many nodes, all are in the page whether in sight or not. */
const ALWAYS_RENDERED = 150;
/** Below this zoom small print cannot be read, so cards give its room to their names. */
const FAR_ZOOM = 0.6;
/** Below this, wires would be thinner than a pixel. */
const VERY_FAR_ZOOM = 0.42;
/** With more wires than this, passing mentions step back so that the structure shows. */
const CROWDED = 30;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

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
  const order = useCreationOrder();
  const { nodes, edges, dims } = useElements(dragged, order);
  const drag = useStore((state) => state.drag);
  const stale = useStore(({ drawing }) => drawing !== undefined && isStale(drawing));
  const isBehind = useStore(isDrawingBehind);
  const isFar = useViewportStore(({ transform }) => transform[2] < FAR_ZOOM);
  const isVeryFar = useViewportStore(({ transform }) => transform[2] < VERY_FAR_ZOOM);
  useCanvasCues(canvas);
  useFocusRescue(canvas);

  const onNodesChange = (changes: NodeChangeset<CardNode>): void => {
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
    if (event.target instanceof HTMLSelectElement) return;
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined || takesText(event.target)) return;
    // React Flow would move nodes by half a grid step, and outside the history.
    event.stopPropagation();
    event.preventDefault();
    const stride = event.shiftKey ? 5 : 1;
    const { x, y, zoom } = flow.getViewport();
    if (getState().selection.nodes.length > 0) nudgeSelection(across * stride, down * stride);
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
      aria-busy={isBehind}
      data-dims={dims && !drag}
      data-stale={stale}
      data-far={isFar}
      data-very-far={isVeryFar}
      data-crowded={edges.filter(({ data }) => data?.edge.kind !== 'implicit').length > CROWDED}
      onPointerDownCapture={() => canvas.current?.focus({ preventScroll: true })}
      onKeyDownCapture={(event) => (event.key === 'Enter' ? onEnter(event) : onArrow(event))}
      onContextMenu={onMenu}
    >
      <ReactFlow<CardNode, WireEdge>
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onNodesChange={onNodesChange}
        onEdgesChange={(changes: EdgeChangeset<WireEdge>) =>
          changeSelection('edges', changes.getByType('select'))
        }
        // The inspector may open over the very card that was clicked.
        onNodeClick={(_, { id }) => cueCanvas({ kind: 'show', ids: [id] })}
        onNodeDoubleClick={(_, { data: { node } }) => node.file !== undefined && goInside(node.name)}
        onPaneClick={() => select(NOTHING)}
        onMoveEnd={(_, viewport) => canvas.current && reportCentre(viewport, canvas.current)}
        minZoom={MIN_ZOOM}
        maxZoom={MAX_ZOOM}
        nodesConnectable={false}
        selectNodesOnDrag={false}
        nodeDragThreshold={3}
        paneDragThreshold={3}
        deleteKeyCode={null}
        // Or React Flow swallows every space that is typed in the editor.
        panActivationKeyCode={null}
        multiSelectionKeyCode={MULTI_SELECT_KEYS}
        selectionMode={SelectionMode.Partial}
        onlyRenderVisibleElements={nodes.length > ALWAYS_RENDERED}
        elevateEdgesOnSelect
        zoomOnDoubleClick={false}
      >
        <Background gap={20} size={1.6} color="var(--line-strong)" />
        <ViewControls hasNodes={nodes.length > 0} />
      </ReactFlow>
      {order && <WaveBar order={order} />}
      <Breadcrumbs />
      <CanvasMessage />
      {drag && <DragLayer {...drag} canvas={canvas} />}
    </section>
  );
}

/** Enter selects the card that has the focus, and goes inside one that is selected already. */
function onEnter(event: KeyboardEvent): void {
  const { target, currentTarget } = event;
  const node = selectedNestedNode(getState());
  const focused = target instanceof HTMLElement ? target.dataset.id : undefined;
  if (!node || (target !== currentTarget && focused !== node.id)) return;
  event.stopPropagation();
  goInside(node.name);
}

function changeSelection(
  part: 'nodes' | 'edges',
  changes: readonly { id: string; selected: boolean }[],
): void {
  if (changes.length === 0) return;
  const { selection, drawing } = getState();
  // React Flow knows nothing of subnets, and so never lets go of one.
  const nodes = selection.nodes.filter((id) => drawing?.graph.nodes.some((node) => node.id === id));
  const before = { nodes, edges: selection.edges };
  const ids = new Set(before[part]);
  for (const { id, selected } of changes) {
    if (selected) ids.add(id);
    else ids.delete(id);
  }
  select({ ...before, [part]: [...ids] });
}

/** A menu is about what it was opened on: the whole selection if that is part of it. */
function selectForMenu(target: Element): void {
  if (target.closest('.react-flow__nodesselection')) return;
  const { nodes, edges } = getState().selection;
  const node =
    target.closest('[data-node]')?.getAttribute('data-node') ??
    target.closest('.react-flow__node')?.getAttribute('data-id');
  const edge = target.closest('.react-flow__edge')?.getAttribute('data-id');
  if (node) {
    if (!nodes.includes(node)) select({ nodes: [node], edges: [] });
  } else if (edge) {
    if (!edges.includes(edge)) select({ nodes: [], edges: [edge] });
  } else if (!target.matches('.canvas')) {
    select(NOTHING);
  }
}
