import { useMemo, useRef } from 'react';
import { resourceId } from '../../hot/graph';
import { read } from '../../hot/model';
import type { Point } from '../../layout';
import { activeFile, resourcesTouchedBy, type Selection, useStore } from '../../store';
import type { Drawing } from '../../worker';
import { carriersOf, type Elements, elementsFor } from './elements';

const NONE: Elements = { nodes: [], edges: [] };

export function useElements(dragged: ReadonlyMap<string, Point>): Elements & { readonly dims: boolean } {
  const drawing = useStore((state) => state.drawing);
  const positions = useStore((state) => activeFile(state).positions);
  const selection = useStore((state) => state.selection);
  const subjects = useMemo(
    () => (drawing ? subjectsOf(drawing, selection) : new Set<string>()),
    [drawing, selection],
  );

  const last = useRef(NONE);
  last.current = useMemo(
    () => (drawing ? elementsFor({ drawing, positions, dragged, selection, subjects }, last.current) : NONE),
    [drawing, positions, dragged, selection, subjects],
  );
  return { ...last.current, dims: subjects.size > 0 || selection.edges.length > 0 };
}

function subjectsOf({ graph, goodText }: Drawing, { nodes, declaration }: Selection): Set<string> {
  const reading = declaration && read(goodText);
  if (!declaration || reading?.status !== 'template') return carriersOf(graph, nodes);
  return carriersOf(graph, Array.from(resourcesTouchedBy(reading.template, declaration), resourceId));
}
