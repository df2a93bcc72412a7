import { shallowEqual } from 'fast-equals';
import { useMemo, useRef } from 'react';
import { useStatusMarks } from '../../../store';
import { useChangeMarks } from '../ChangeMarks';
import type { CanvasNode, CardNode, WireEdge } from '../elements';

/**
 * React Flow gives each card and wire an element of its own, and it and the browser visit them all in every frame. In a
 * very large drawing it therefore only gets the active ones. The others are drawn in one SVG layer.
 */
interface Partition<Active, Inactive = Active> {
  readonly active: Active[];
  readonly inactive: readonly Inactive[];
}

/** A wire is active if it belongs to the selection or to what is being dragged. */
export function useActiveWires(
  wires: WireEdge[],
  dragged: ReadonlyMap<string, unknown>,
  hasLayer: boolean,
): Partition<WireEdge> {
  const { active, inactive } = useMemo(() => {
    if (!hasLayer) return { active: wires, inactive: [] };
    const isActive = ({ className, source, target }: WireEdge): boolean =>
      className === 'related' || dragged.has(source) || dragged.has(target);
    return { active: wires.filter(isActive), inactive: wires.filter((wire) => !isActive(wire)) };
  }, [wires, dragged, hasLayer]);
  return { active, inactive: useStableArray(inactive) };
}

/** A card is active if it is being worked on, ends an active wire, or has more to show than a block can. */
export function useActiveCards(
  nodes: CanvasNode[],
  wires: readonly WireEdge[],
  dragged: ReadonlyMap<string, unknown>,
  activated: readonly string[],
  hasLayer: boolean,
): Partition<CanvasNode, CardNode> {
  const changes = useChangeMarks();
  const statuses = useStatusMarks();
  const { active, inactive } = useMemo(() => {
    if (!hasLayer) return { active: nodes, inactive: [] };
    const ends = wires.flatMap(({ source, target }) => [source, target]);
    const wanted = new Set([...activated, ...dragged.keys(), ...ends, ...changes.keys(), ...statuses.keys()]);
    const isInactive = (card: CanvasNode): card is CardNode =>
      card.type === 'card' &&
      card.data.node.shape !== 'bar' &&
      card.className !== 'related' &&
      !wanted.has(card.id);
    return { active: nodes.filter((card) => !isInactive(card)), inactive: nodes.filter(isInactive) };
  }, [nodes, wires, dragged, activated, changes, statuses, hasLayer]);
  return { active, inactive: useStableArray(inactive) };
}

/** Returns the same array while it has the same items, so that a layer does not render in each frame of a drag. */
function useStableArray<Item>(items: readonly Item[]): readonly Item[] {
  const last = useRef(items);
  if (!shallowEqual(items, last.current)) last.current = items;
  return last.current;
}
