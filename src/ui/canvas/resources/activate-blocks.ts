import { useReactFlowStoreApi } from '@xyflow/react';
import { type PointerEvent, useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { type Box, overlap } from '../../../layout';
import { getState, select } from '../../../store';
import { boxOfNode, type CardNode } from '../elements';

/** Changes which blocks are activated. An activated block is a card again, which React Flow can drag and select. */
export type ActivateBlocks = (change: (activated: readonly string[]) => readonly string[]) => void;

/** Activates the block under the pointer, in place of the previous one. */
export function activatePointedBlock(
  { target, currentTarget, buttons }: PointerEvent,
  activate: ActivateBlocks,
): void {
  const id = target instanceof SVGElement ? target.dataset.node : undefined;
  if (id === undefined || buttons !== 0) return;
  const focused = document.activeElement;
  // This renders at once, since the press may come before the next frame.
  flushSync(() => activate(() => [id]));
  if (focused?.isConnected === false)
    currentTarget.closest<HTMLElement>('.canvas')?.focus({ preventScroll: true });
}

/** Activates the blocks that a selection rectangle touches. */
export function useActivationByRectangle(blocks: readonly CardNode[], activate: ActivateBlocks): void {
  const { selectionStore, viewportStore } = useReactFlowStoreApi();
  const blocksIn = useEffectEvent((rectangle: Box): string[] => {
    const [x, y, zoom] = viewportStore.getState().transform;
    const [width, height] = [rectangle.width / zoom, rectangle.height / zoom];
    const area = { x: (rectangle.x - x) / zoom, y: (rectangle.y - y) / zoom, width, height };
    return blocks.filter((block) => overlap(boxOfNode(block), area)).map(({ id }) => id);
  });

  useEffect(() => {
    // React Flow only sees a card at the pointer move after the one that activated it, and the last move has none.
    let unseen: readonly string[] = [];
    return selectionStore.subscribe(({ userSelectionRect: rectangle }) => {
      const { nodes, edges } = getState().shown.selection;
      if (!rectangle && unseen.length > 0) select({ nodes: [...new Set([...nodes, ...unseen])], edges });
      const reached = rectangle?.width || rectangle?.height ? blocksIn(rectangle) : [];
      if (reached.length > 0) activate((activated) => [...activated, ...reached]);
      unseen = reached;
    });
  }, [selectionStore, activate]);
}
