import { useMemo } from 'react';
import { resourceId } from '../../hot/graph';
import type { CreationOrder } from '../../hot/preview';
import { creationOrder } from '../../hot/preview';
import { drawnIds, useStore } from '../../store';
import { useStack } from '../kit/reading';

export interface ShownOrder extends CreationOrder {
  /** The wave of each resource, counted from 1, by node id. */
  readonly numbers: ReadonlyMap<string, number>;
  /** The wave that is highlighted, if any. */
  readonly picked: number | undefined;
}

/** Undefined while the canvas is not showing the order. */
export function useCreationOrder(): ShownOrder | undefined {
  const shown = useStore((state) => state.order);
  const stack = useStack(shown !== undefined);
  const order = useMemo(() => stack && creationOrder(stack), [stack]);
  return useMemo(() => {
    if (!order) return undefined;
    const numbers = order.waves.flatMap((wave, index) =>
      drawnIds(wave.map(resourceId)).map((id) => [id, index + 1] as const),
    );
    return { ...order, numbers: new Map(numbers), picked: shown?.wave };
  }, [order, shown]);
}
