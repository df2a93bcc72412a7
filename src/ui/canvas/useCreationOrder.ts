import { useMemo } from 'react';
import { useStore } from '../../store';
import type { DrawnOrder } from '../../worker';

export interface ShownOrder extends DrawnOrder {
  /** By node id: its wave, counted from 1, or the first and last wave of what it holds. */
  readonly labels: ReadonlyMap<string, string>;
  /** The wave that is highlighted, if any. */
  readonly picked: number | undefined;
}

/** Undefined while the canvas is not showing the order. */
export function useCreationOrder(): ShownOrder | undefined {
  const shown = useStore((state) => state.order);
  const order = useStore((state) => state.shown.drawing?.order);
  return useMemo(
    () => shown && order && { ...order, labels: labelsOf(order), picked: shown.wave },
    [order, shown],
  );
}

function labelsOf({ waves }: DrawnOrder): Map<string, string> {
  const [firsts, labels] = [new Map<string, number>(), new Map<string, string>()];
  for (const [index, { nodes }] of waves.entries())
    for (const id of nodes) {
      const first = firsts.get(id) ?? index;
      firsts.set(id, first);
      labels.set(id, first === index ? `${index + 1}` : `${first + 1}–${index + 1}`);
    }
  return labels;
}
