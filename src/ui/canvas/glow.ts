import { create } from 'zustand';
import type { GraphNode } from '../../hot/graph';
import { offerFor, type Source } from '../../store';

/** How well a node takes what is being dragged: by a recipe, only by `depends_on`, or not at all. */
export type Glow = 'strong' | 'faint' | 'none';

/** Milliseconds of work before the page gets a turn. */
const SLICE = 8;

const useGlows = create<ReadonlyMap<string, Glow>>(() => new Map());

export function useGlow(id: string): Glow | undefined {
  return useGlows((glows) => glows.get(id));
}

/** Lights the nodes up a few at a time, so that a large drawing cannot stall the drag. Returns the off switch. */
export function lightTargets(source: Source, nodes: readonly GraphNode[]): () => void {
  const waiting = nodes.filter(({ id }) => source.kind !== 'wire' || id !== source.from.id);
  let timer: number | undefined;
  const lightSome = (): void => {
    const glows = new Map(useGlows.getState());
    const deadline = performance.now() + SLICE;
    for (
      let node = waiting.shift();
      node;
      node = performance.now() < deadline ? waiting.shift() : undefined
    ) {
      const [plan] = offerFor(source, node).plans;
      if (plan) glows.set(node.id, plan.onlyOrders ? 'faint' : 'strong');
      else if (source.kind === 'wire') glows.set(node.id, 'none');
    }
    useGlows.setState(glows, true);
    if (waiting.length > 0) timer = window.setTimeout(lightSome);
  };
  lightSome();
  return () => {
    clearTimeout(timer);
    useGlows.setState(new Map(), true);
  };
}
