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
  const { lively, resting } = useMemo(() => {
    if (!hasSheet) return { lively: wires, resting: [] };
    const isLively = ({ className, source, target }: WireEdge): boolean =>
      className === 'related' || dragged.has(source) || dragged.has(target);
    return { lively: wires.filter(isLively), resting: wires.filter((wire) => !isLively(wire)) };
  }, [wires, dragged, hasSheet]);
  return { lively, resting: useSteady(resting) };
}

/** A card is lively if it is being worked on, ends a lively wire, or has more to show than a block can. */
export function usePartedCards(
  nodes: CanvasNode[],
  wires: readonly WireEdge[],
  dragged: ReadonlyMap<string, unknown>,
  summoned: readonly string[],
  hasSheet: boolean,
): Parted<CanvasNode, CardNode> {
  const changes = useChangeMarks();
  const statuses = useStatusMarks();
  const { lively, resting } = useMemo(() => {
    if (!hasSheet) return { lively: nodes, resting: [] };
    const ends = wires.flatMap(({ source, target }) => [source, target]);
    const wanted = new Set([...summoned, ...dragged.keys(), ...ends, ...changes.keys(), ...statuses.keys()]);
    const rests = (card: CanvasNode): card is CardNode =>
      card.type === 'card' &&
      card.data.node.shape !== 'bar' &&
      card.className !== 'related' &&
      !wanted.has(card.id);
    return { lively: nodes.filter((card) => !rests(card)), resting: nodes.filter(rests) };
  }, [nodes, wires, dragged, summoned, changes, statuses, hasSheet]);
  return { lively, resting: useSteady(resting) };
}

/** The same list for as long as it has the same items, so that a sheet does not render in each frame of a drag. */
function useSteady<Item>(items: readonly Item[]): readonly Item[] {
  const last = useRef(items);
  if (!shallowEqual(items, last.current)) last.current = items;
  return last.current;
}
