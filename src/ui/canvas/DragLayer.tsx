import { useReactFlow } from '@xyflow/react';
import { type ReactNode, type RefObject, useEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { allNodes } from '../../hot/graph';
import { kindOf, typeLabel } from '../../hot/kinds';
import { centreOf, type Point } from '../../layout';
import { drop, findNode, getState, offerFor, type Source, setState } from '../../store';
import { RoleIcon } from '../kit/icons';
import { lightTargets } from './glow';

/** Less movement than this, in pixels, is a click. */
const THRESHOLD = 4;

interface DragLayerProps {
  readonly source: Source;
  readonly start: Point;
  readonly canvas: RefObject<HTMLElement | null>;
}

/** Follows the pointer while it holds something: lights the targets, says what a drop would write, and drops. */
export function DragLayer({ source, start, canvas }: DragLayerProps): ReactNode {
  const flow = useReactFlow();
  const [held, setHeld] = useState<{ pointer: Point; over: string | undefined }>();
  const hasMoved = held !== undefined;

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const letGo = (): void => setState({ drag: undefined });
    let moved = false;
    window.addEventListener(
      'pointermove',
      ({ clientX: x, clientY: y }) => {
        moved ||= Math.hypot(x - start.x, y - start.y) > THRESHOLD;
        if (moved) setHeld({ pointer: { x, y }, over: nodeAt({ x, y }) });
      },
      options,
    );
    window.addEventListener(
      'pointerup',
      ({ clientX: x, clientY: y }) => {
        const pointer = { x, y };
        const isOnCanvas = canvas.current?.contains(document.elementFromPoint(x, y));
        const target = findNode(nodeAt(pointer));
        letGo();
        if (!moved || !isOnCanvas || (source.kind === 'wire' && target?.id === source.from.id)) return;
        canvas.current?.focus({ preventScroll: true });
        drop(source, target, flow.screenToFlowPosition(pointer), pointer);
      },
      options,
    );
    window.addEventListener('pointercancel', letGo, options);
    window.addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        letGo();
      },
      options,
    );
    return () => listening.abort();
  }, [source, start, canvas, flow]);

  useEffect(() => {
    const graph = getState().drawing?.graph;
    if (!hasMoved || !graph) return;
    document.body.dataset.dragging = source.kind;
    // Of a large drawing only the part in view is in the page, and only that is worth asking about.
    const rendered = new Set(
      Array.from(document.querySelectorAll<HTMLElement>('[data-node]'), ({ dataset }) => dataset.node),
    );
    const putOut = lightTargets(
      source,
      allNodes(graph).filter(({ id }) => rendered.has(id)),
    );
    return () => {
      delete document.body.dataset.dragging;
      putOut();
    };
  }, [source, hasMoved]);

  const over = held?.over;
  const verdict = useMemo(() => verdictOn(source, over), [source, over]);
  if (!held) return null;

  const { x, y } = held.pointer;
  const kept = source.kind === 'wire' && source.replaces !== undefined ? middleOf(source.from.id) : start;
  return createPortal(
    <div className="drag-layer">
      {source.kind === 'wire' && (
        <svg aria-hidden>
          <line x1={kept.x} y1={kept.y} x2={x} y2={y} />
        </svg>
      )}
      <div
        className="drag-label floating"
        role="status"
        data-refused={verdict.refused}
        data-flipped={x > innerWidth - 340}
        style={{ left: x, top: y }}
      >
        {source.kind !== 'wire' && (
          <RoleIcon of={source.kind === 'type' ? kindOf(source.type).role : source.block.role} />
        )}
        {verdict.words}
      </div>
    </div>,
    document.body,
  );
}

function verdictOn(source: Source, over: string | undefined): { words: string; refused: boolean } {
  const target = source.kind === 'wire' && over === source.from.id ? undefined : findNode(over);
  const { plans, reason } = target ? offerFor(source, target) : { plans: [] };
  const [best, ...others] = plans;
  const more = source.kind === 'wire' && others.length > 0 ? ', or another way' : '';
  if (best) return { words: best.label + more, refused: false };
  if (source.kind === 'type') return { words: typeLabel(source.type), refused: false };
  if (source.kind === 'block') return { words: source.block.label, refused: false };
  const invitation =
    source.replaces === undefined ? 'Drop on a card, or on the canvas to add one' : 'Drop on a card';
  return { words: reason ?? invitation, refused: reason !== undefined };
}

function nodeAt({ x, y }: Point): string | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-node]')?.dataset.node;
}

function middleOf(id: string): Point {
  const element = document.querySelector(`[data-node="${CSS.escape(id)}"]:not(.zone)`);
  return centreOf(element?.getBoundingClientRect() ?? new DOMRect());
}
