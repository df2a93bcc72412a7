import { useReactFlow } from '@xyflow/react';
import { type ReactNode, type RefObject, useEffect, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { centreOf, type Point } from '../../layout';
import { type DragSource, drop, findDrawnNode, setState } from '../../store';
import { RoleIcon } from '../kit/icons';
import { describeDrop, highlightTargets, roleOfSource, takesDrop } from './drop-targets';

/** Less movement than this, in pixels, is a click. */
const THRESHOLD = 4;

interface DragLayerProps {
  readonly source: DragSource;
  readonly start: Point;
  readonly canvas: RefObject<HTMLElement | null>;
}

/** Follows the pointer during a drag: highlights the targets, says what a drop would write, and makes the drop. */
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
        if (moved) setHeld({ pointer: { x, y }, over: nodeAt({ x, y }, source) });
      },
      options,
    );
    window.addEventListener(
      'pointerup',
      ({ clientX: x, clientY: y }) => {
        const pointer = { x, y };
        const isOnCanvas = canvas.current?.contains(document.elementFromPoint(x, y));
        const target = findDrawnNode(nodeAt(pointer, source));
        letGo();
        if (!moved || !isOnCanvas || (source.kind === 'wire' && target?.id === source.from.id)) return;
        canvas.current?.focus({ preventScroll: true });
        const at = flow.screenToFlowPosition(pointer);
        drop(source, target, at, pointer);
      },
      options,
    );
    window.addEventListener('pointercancel', letGo, options);
    // `user-select` on the body would restyle the whole page, twice for each drag.
    window.addEventListener('selectstart', (event) => event.preventDefault(), options);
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
    if (!hasMoved) return;
    document.body.dataset.dragging = source.kind;
    // Only the visible part of a large drawing is in the page, so only those nodes are checked.
    const idsOf = (selector: string): (string | undefined)[] =>
      Array.from(document.querySelectorAll<HTMLElement>(selector), ({ dataset }) => dataset.node);
    const cardsFirst = new Set([...idsOf('[data-node]:not(.card-row)'), ...idsOf('.card-row')]);
    const putOut = highlightTargets(
      source,
      [...cardsFirst].flatMap((id) => findDrawnNode(id) ?? []),
    );
    return () => {
      delete document.body.dataset.dragging;
      putOut();
    };
  }, [source, hasMoved]);

  const over = held?.over;
  const verdict = useMemo(() => describeDrop(source, over), [source, over]);
  const role = roleOfSource(source);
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
        style={{ transform: `translate(${x}px, ${y}px)` }}
      >
        {role && <RoleIcon of={role} />}
        {verdict.words}
      </div>
    </div>,
    document.body,
  );
}

/** Returns the id of the node under the pointer. What a row cannot take goes to its card, if that can. */
function nodeAt({ x, y }: Point, source: DragSource): string | undefined {
  const element = document.elementFromPoint(x, y);
  const own = element?.closest<HTMLElement>('[data-node]')?.dataset.node;
  const card = element?.closest<HTMLElement>('[data-card]')?.dataset.card;
  return own === undefined || (!takesDrop(source, own) && takesDrop(source, card)) ? card : own;
}

function middleOf(id: string): Point {
  const element = document.querySelector(`[data-node="${CSS.escape(id)}"]:not(.zone)`);
  return centreOf(element?.getBoundingClientRect() ?? new DOMRect());
}
