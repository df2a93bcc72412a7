import { useMemo, useRef } from 'react';
import { resourceId } from '../../hot/graph';
import { read } from '../../hot/model';
import type { Point } from '../../layout';
import { activeFile, readableText, resourcesTouchedBy, type Selection, useStore } from '../../store';
import type { Drawing } from '../../worker';
import { carriersOf, type Elements, elementsFor } from './elements';
import type { ShownOrder } from './useCreationOrder';

const NO_WAVES: ReadonlyMap<string, number> = new Map();
const NONE: Elements = { nodes: [], edges: [] };

export function useElements(
  dragged: ReadonlyMap<string, Point>,
  order: ShownOrder | undefined,
): Elements & { readonly dims: boolean } {
  const drawing = useStore((state) => state.drawing);
  const positions = useStore((state) => activeFile(state).positions);
  const selection = useStore((state) => state.selection);
  const subjects = useMemo(
    () => (drawing ? subjectsOf(drawing, selection, order) : new Set<string>()),
    [drawing, selection, order],
  );

  const waves = order?.numbers ?? NO_WAVES;
  const last = useRef(NONE);
  last.current = useMemo(
    () =>
      drawing ? elementsFor({ drawing, positions, dragged, selection, subjects, waves }, last.current) : NONE,
    [drawing, positions, dragged, selection, subjects, waves],
  );
  return { ...last.current, dims: subjects.size > 0 || selection.edges.length > 0 };
}

function subjectsOf(
  { graph, goodText }: Drawing,
  { nodes, edges, declaration }: Selection,
  order: ShownOrder | undefined,
): Set<string> {
  const wave = order?.waves[(order.picked ?? 0) - 1];
  if (wave && !declaration && nodes.length + edges.length === 0)
    return carriersOf(graph, wave.map(resourceId));
  const reading = declaration && read(readableText(goodText));
  if (!declaration || reading?.status !== 'template') return carriersOf(graph, nodes);
  return carriersOf(graph, Array.from(resourcesTouchedBy(reading.template, declaration), resourceId));
}
