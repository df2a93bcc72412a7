import { useMemo } from 'react';
import { resourceId } from '../../hot/graph';
import type { CreationOrder } from '../../hot/preview';
import { analysisOptions, shownText, useStore } from '../../store';
import { useDeferred } from '../kit/deferred';
import { model } from './model';

export interface ShownOrder extends CreationOrder {
  /** The wave of each resource, counted from 1, by node id. */
  readonly numbers: ReadonlyMap<string, number>;
  /** The wave that is picked out, if one is. */
  readonly picked: number | undefined;
}

/** Undefined while the canvas is not showing the order. */
export function useCreationOrder(): ShownOrder | undefined {
  const shown = useStore((state) => state.order);
  const text = useStore((state) => state.order && shownText(state));
  const options = useStore(analysisOptions);
  const asked = useDeferred(model);
  const order = useMemo(() => {
    const stack = text === undefined ? undefined : asked?.stackOf(text, options);
    return stack && asked?.creationOrder(stack);
  }, [text, options, asked]);
  return useMemo(() => {
    if (!order) return undefined;
    const numbers = order.waves.flatMap((wave, index) =>
      wave.map((name) => [resourceId(name), index + 1] as const),
    );
    return { ...order, numbers: new Map(numbers), picked: shown?.wave };
  }, [order, shown]);
}
