import type { KeyboardEvent, MouseEvent, PointerEvent } from 'react';
import {
  cueCanvas,
  drawnSelection,
  EMPTY_SELECTION,
  findDrawnNode,
  framesOf,
  getState,
  goInside,
  pickTraffic,
  select,
  selectDrawn,
  selectedNestedNode,
} from '../../store';
import type { CanvasNode } from './elements';

/** What clicks and keys on the canvas do to the focus and the selection. */

/** Focuses the canvas. Events from a menu's portal are ignored, or the menu would close before its item was chosen. */
export function takeFocus({ target, currentTarget }: PointerEvent<HTMLElement>): void {
  if (target instanceof Node && currentTarget.contains(target)) currentTarget.focus({ preventScroll: true });
}

/** React Flow drops the focus of a card or wire at Escape, and the arrow keys would then do nothing. */
export function keepFocus({ target, currentTarget }: KeyboardEvent): void {
  const isOnElement = target instanceof Element && target.matches('.react-flow__node, .react-flow__edge');
  if (isOnElement && currentTarget instanceof HTMLElement) currentTarget.focus({ preventScroll: true });
}

/** Pans to a clicked card, because the inspector may open over it. */
export function keepInSight(_: MouseEvent, { id, type }: CanvasNode): void {
  if (type !== 'zone') cueCanvas({ kind: 'show', drawnIds: [id] });
}

export function selectNothing(): void {
  select(EMPTY_SELECTION);
  pickTraffic(undefined);
}

/** The id of the node that an element shows, or is part of. */
function nodeIdAt(target: Element): string | undefined {
  const shown = target.closest<HTMLElement>('[data-node], .react-flow__node');
  return shown?.dataset.node ?? shown?.dataset.id;
}

/** The first click of a double-click may open the inspector over the card, so the second counts wherever it lands. */
export function awaitSecondClick({ target, detail }: MouseEvent): void {
  if (detail !== 1 || !(target instanceof Element) || target.closest('button:not([data-node])')) return;
  const node = findDrawnNode(nodeIdAt(target));
  if (node?.file === undefined) return;
  const onClick = (second: UIEvent): void => {
    if (second.detail !== 2) return;
    second.preventDefault();
    second.stopPropagation();
    goInside(node.name);
  };
  window.addEventListener('click', onClick, { capture: true, once: true });
}

/** A row cannot be moved, so the arrow keys go to the next row instead. */
export function stepThroughRows(row: HTMLElement, step: number): void {
  const rows = [...(row.closest('.card-rows')?.querySelectorAll<HTMLElement>('.card-row') ?? [])];
  const next = rows[rows.indexOf(row) + Math.sign(step)];
  if (!next) return;
  next.focus({ preventScroll: true });
  next.click();
}

/** Enter selects the card that has the focus, and goes inside one that is selected already. */
export function onEnter(event: KeyboardEvent): void {
  const { target, currentTarget } = event;
  const node = selectedNestedNode(getState());
  const focused = target instanceof HTMLElement ? (target.dataset.id ?? target.dataset.node) : undefined;
  if (!node || (target !== currentTarget && focused !== drawnSelection().nodes[0])) return;
  event.stopPropagation();
  goInside(node.name);
}

export function changeSelection(
  part: 'nodes' | 'edges',
  changes: readonly { id: string; selected: boolean }[],
): void {
  if (changes.length === 0) return;
  const { drawing } = getState().shown;
  const selection = drawnSelection();
  // React Flow does not know subnets, rows and boxes, so it never deselects them.
  const frames = drawing && framesOf(drawing).frames;
  const nodes = selection.nodes.filter((id) => frames?.has(id) && !frames.get(id)?.heading);
  const before = { nodes, edges: selection.edges };
  const ids = new Set(before[part]);
  for (const { id, selected } of changes) {
    if (selected) ids.add(id);
    else ids.delete(id);
  }
  selectDrawn({ ...before, [part]: [...ids] }, part);
}

/** Selects what a context menu was opened on, unless that is already part of the selection. */
export function selectForMenu(target: Element): void {
  if (target.closest('.react-flow__nodesselection')) return;
  const { nodes, edges } = drawnSelection();
  const edge =
    target.closest('.react-flow__edge.selectable')?.getAttribute('data-id') ??
    target.closest('[data-edge]')?.getAttribute('data-edge');
  const node = edge ? undefined : findDrawnNode(nodeIdAt(target))?.id;
  if (node) {
    if (!nodes.includes(node)) selectDrawn({ nodes: [node], edges: [] });
  } else if (edge) {
    if (!edges.includes(edge)) selectDrawn({ nodes: [], edges: [edge] }, 'edges');
  } else if (!target.matches('.canvas')) {
    select(EMPTY_SELECTION);
  }
}
