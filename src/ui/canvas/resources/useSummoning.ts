import { useReactFlowStoreApi } from '@xyflow/react';
import { type PointerEvent, useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { type Box, overlap } from '../../../layout';
import { getState, select } from '../../../store';
import { boxOfNode, type CardNode } from '../elements';

/** Changes the ids of the blocks that are to be cards again, which React Flow can drag and select. */
export type Summon = (change: (summoned: readonly string[]) => readonly string[]) => void;

/** Summons the block under the pointer, in place of the last. */
export function summonPointed({ target, currentTarget, buttons }: PointerEvent, summon: Summon): void {
  const id = target instanceof SVGElement ? target.dataset.node : undefined;
  if (id === undefined || buttons !== 0) return;
  const focused = document.activeElement;
  // At once, since the press may come before the next frame.
  flushSync(() => summon(() => [id]));
  if (focused?.isConnected === false)
    currentTarget.closest<HTMLElement>('.canvas')?.focus({ preventScroll: true });
}

/** Summons the blocks that a selecting rectangle reaches. */
export function useSummoningByRectangle(blocks: readonly CardNode[], summon: Summon): void {
  const { selectionStore, viewportStore } = useReactFlowStoreApi();
  const blocksIn = useEffectEvent((rectangle: Box): string[] => {
    const [x, y, zoom] = viewportStore.getState().transform;
    const [width, height] = [rectangle.width / zoom, rectangle.height / zoom];
    const area = { x: (rectangle.x - x) / zoom, y: (rectangle.y - y) / zoom, width, height };
    return blocks.filter((block) => overlap(boxOfNode(block), area)).map(({ id }) => id);
  });

  useEffect(() => {
    // React Flow only sees a card at the move after the one that summoned it, and the last move has none.
    let unseen: readonly string[] = [];
    return selectionStore.subscribe(({ userSelectionRect: rectangle }) => {
      const { nodes, edges } = getState().shown.selection;
      if (!rectangle && unseen.length > 0) select({ nodes: [...new Set([...nodes, ...unseen])], edges });
      const reached = rectangle?.width || rectangle?.height ? blocksIn(rectangle) : [];
      if (reached.length > 0) summon((summoned) => [...summoned, ...reached]);
      unseen = reached;
    });
  }, [selectionStore, summon]);
}
