import { shallowEqual } from 'fast-equals';
import { useMemo, useRef } from 'react';
import { useStatusMarks } from '../../../store';
import { useChangeMarks } from '../ChangeMarks';
import type { CanvasNode, CardNode, WireEdge } from '../elements';

/**
 * React Flow gives each card and wire a picture of its own, and it and the browser go through them all in every
 * frame. So of a vast drawing it only gets the lively ones, and those that rest are drawn on sheets.
 */
interface Parted<Lively, Resting = Lively> {
  readonly lively: Lively[];
  readonly resting: readonly Resting[];
}

/** The wires of the selection and of what is being dragged are lively. */
export function usePartedWires(
  wires: WireEdge[],
  dragged: ReadonlyMap<string, unknown>,
  hasSheet: boolean,
): Parted<WireEdge> {
  const rests = useMemo(() => {
    if (!hasSheet) return undefined;
    return (wire: WireEdge): wire is WireEdge =>
      wire.className !== 'related' && !dragged.has(wire.source) && !dragged.has(wire.target);
  }, [dragged, hasSheet]);
  return useParted(wires, rests);
}

/** A card rests unless it is `wanted`, or has more to show than a block can. */
export function usePartedCards(
  nodes: CanvasNode[],
  wanted: ReadonlySet<string | undefined>,
  hasSheet: boolean,
): Parted<CanvasNode, CardNode> {
  const changes = useChangeMarks((marks) => hasSheet && marks);
  const statuses = useStatusMarks((marks) => hasSheet && marks);
  const rests = useMemo(() => {
    if (!changes || !statuses) return undefined;
    return (card: CanvasNode): card is CardNode =>
      card.type === 'card' &&
      card.data.node.shape !== 'bar' &&
      card.className !== 'related' &&
      !wanted.has(card.id) &&
      !changes.has(card.id) &&
      !statuses.has(card.id);
  }, [wanted, changes, statuses]);
  return useParted(nodes, rests);
}

/** The resting stay the same list through a drag, so that their sheet does not render in each frame. */
function useParted<Lively, Resting extends Lively>(
  all: Lively[],
  rests: ((item: Lively) => item is Resting) | undefined,
): Parted<Lively, Resting> {
  const last = useRef<readonly Resting[]>([]);
  const parted = useMemo(() => {
    if (!rests) return { lively: all, resting: [] };
    const resting = all.filter(rests);
    return {
      lively: all.filter((item) => !rests(item)),
      resting: shallowEqual(resting, last.current) ? last.current : resting,
    };
  }, [all, rests]);
  last.current = parted.resting;
  return parted;
}
