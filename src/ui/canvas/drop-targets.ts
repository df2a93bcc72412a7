/** Works out, during a drag, which nodes accept the drop. */
import type { GraphNode } from '../../hot/graph';
import { kindOf, type Role, typeLabel } from '../../hot/kinds';
import { type DragSource, describePlan, dropPlansFor, findDrawnNode } from '../../store';
import { useGlows } from './glow';

/** Milliseconds of work before yielding to the browser. */
const SLICE = 8;
/**
 * Checking every node of a large stack takes seconds. After this many slices, the rest waits until the pointer stops.
 */
const EAGER_SLICES = 8;
const REST_MS = 120;

/**
 * Highlights the targets a few at a time, so that a large drawing cannot stall the drag. Returns a function that stops
 * it.
 */
export function highlightTargets(source: DragSource, nodes: readonly GraphNode[]): () => void {
  const waiting = nodes.filter(({ id }) => source.kind !== 'wire' || id !== source.from.id);
  let timer: number | undefined;
  let slices = 0;
  const holdBack = (): void => {
    if (slices < EAGER_SLICES || waiting.length === 0) return;
    clearTimeout(timer);
    timer = window.setTimeout(lightSome, REST_MS);
  };
  const lightSome = (): void => {
    slices++;
    const glows = new Map(useGlows.getState());
    const deadline = performance.now() + SLICE;
    for (
      let node = waiting.shift();
      node;
      node = performance.now() < deadline ? waiting.shift() : undefined
    ) {
      const [plan] = dropPlansFor(source, node).plans;
      if (plan) glows.set(node.id, plan.onlyOrders ? 'faint' : 'strong');
      else if (source.kind === 'wire') glows.set(node.id, 'none');
    }
    useGlows.setState(glows, true);
    if (waiting.length > 0) timer = window.setTimeout(lightSome);
  };
  window.addEventListener('pointermove', holdBack, true);
  lightSome();
  return () => {
    window.removeEventListener('pointermove', holdBack, true);
    clearTimeout(timer);
    useGlows.setState(new Map(), true);
  };
}

/** Whether a drop on a node would do more than set the order of creation. */
export function takesDrop(source: DragSource, id: string | undefined): boolean {
  const node = source.kind === 'wire' && id === source.from.id ? undefined : findDrawnNode(id);
  return node !== undefined && dropPlansFor(source, node).plans.some(({ onlyOrders }) => !onlyOrders);
}

export function describeDrop(
  source: DragSource,
  over: string | undefined,
): { words: string; refused: boolean } {
  const target = source.kind === 'wire' && over === source.from.id ? undefined : findDrawnNode(over);
  const { plans, reason } = target ? dropPlansFor(source, target) : { plans: [] };
  const [best, ...others] = plans;
  const more = source.kind === 'wire' && others.length > 0 ? ', or another way' : '';
  if (best) return { words: describePlan({ ...best, label: best.label + more }), refused: false };
  if (source.kind === 'type')
    return { words: typeLabel(source.type) + (reason ? `, not attached: ${reason}` : ''), refused: false };
  if (source.kind === 'block') return { words: source.block.label, refused: false };
  const invitation =
    source.replaces === undefined ? 'Drop on a card, or on the canvas to add one' : 'Drop on a card';
  return { words: reason ?? invitation, refused: reason !== undefined };
}

/** Returns the role of what is being dragged from the palette. */
export function roleOfSource(source: DragSource): Role | undefined {
  if (source.kind === 'wire') return undefined;
  return source.kind === 'type' ? kindOf(source.type).role : source.block.role;
}
