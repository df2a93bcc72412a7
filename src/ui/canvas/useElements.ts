import { useMemo, useRef } from 'react';
import type { Point } from '../../layout';
import {
  canvasFile,
  drawnIds,
  drawnSelection,
  framesOf,
  type Selection,
  shiftsSince,
  shownScope,
  useStore,
} from '../../store';
import { type Elements, reuseUnchanged, withShifts } from './elements';
import { nodesRelatedTo } from './related-nodes';
import { useRoutedWires } from './topology/useRoutedWires';
import type { ShownOrder } from './useCreationOrder';
import { elementsOf } from './views';

const NO_WAVES: ReadonlyMap<string, string> = new Map();
const NONE: Elements = { nodes: [], edges: [] };

/**
 * Returns React Flow's nodes and edges. `dragged` has the positions of what is being dragged, and only those elements
 * change during a drag.
 */
export function useElements(
  dragged: ReadonlyMap<string, Point>,
  order: ShownOrder | undefined,
  asBlocks: boolean,
): Elements & { readonly dims: boolean } {
  const drawing = useStore((state) => state.shown.drawing);
  const positions = useStore((state) => canvasFile(state).positions);
  const selected = useStore((state) => state.shown.selection);
  const scope = useStore(shownScope);
  // biome-ignore lint/correctness/useExhaustiveDependencies: drawnSelection reads all three from the store.
  const selection = useMemo(() => drawnSelection(), [selected, scope, drawing]);
  const subjects = useMemo(() => {
    const { declaration } = selection;
    if (!declaration || !drawing) return new Set(subjectsOf(selection, order));
    if (declaration.section === 'parameters') return new Set(drawing.reach?.nodes);
    return new Set(drawnIds(nodesRelatedTo(drawing.goodText, declaration)));
  }, [drawing, selection, order]);

  const waves = order?.labels ?? NO_WAVES;
  const last = useRef(NONE);
  const drawn = useMemo(() => {
    if (!drawing) return NONE;
    return reuseUnchanged(elementsOf({ drawing, selection, subjects, waves }, asBlocks), last.current);
  }, [drawing, selection, subjects, waves, asBlocks]);
  last.current = drawn;
  const routed = useRoutedWires(drawn, drawing);

  const moved = useMemo(() => drawing && shiftsSince(drawing, positions), [drawing, positions]);
  const elements = useMemo(() => {
    if (!drawing) return routed;
    const { frames } = framesOf(drawing);
    const shifts = new Map(moved);
    for (const [id, { x, y }] of dragged) {
      const box = frames.get(id)?.box;
      if (box) shifts.set(id, { x: x - box.x, y: y - box.y });
    }
    return withShifts(routed, frames, shifts);
  }, [routed, drawing, moved, dragged]);
  return { ...elements, dims: drawn.nodes.some(({ className }) => className === 'related') };
}

function subjectsOf({ nodes, edges }: Selection, order: ShownOrder | undefined): readonly string[] {
  const wave = order?.waves[(order.picked ?? 0) - 1];
  return wave && nodes.length + edges.length === 0 ? wave.nodes : nodes;
}
