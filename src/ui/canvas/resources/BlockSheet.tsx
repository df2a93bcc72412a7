import './sheets.css';
import { useReactFlowStoreApi, ViewportPortal } from '@xyflow/react';
import { memo, type PointerEvent, type ReactNode, useEffect } from 'react';
import { flushSync } from 'react-dom';
import { overlap } from '../../../layout';
import { getState, select } from '../../../store';
import { familyOf } from '../../kit/icons';
import { boxOfNode, type CardNode } from '../elements';
import { type Glow, useGlows } from '../glow';
import { choose } from '../marks';

interface BlockSheetProps {
  readonly cards: readonly CardNode[];
  /** Asks for a block to be made a card again, which can be dragged and wired. */
  readonly onPoint: (id: string) => void;
}

/** Cards that are too far away to be read, as coloured blocks in one picture. */
export const BlockSheet = memo(function BlockSheet({ cards, onPoint }: BlockSheetProps): ReactNode {
  const glows = useGlows();
  useSelectionByRectangle(cards);

  const point = ({ target, buttons }: PointerEvent): void => {
    const id = target instanceof SVGElement ? target.dataset.node : undefined;
    // At once, since the press may come before the next frame.
    if (id !== undefined && buttons === 0) flushSync(() => onPoint(id));
  };
  return (
    <ViewportPortal>
      <svg className="block-sheet" aria-hidden onPointerOver={point}>
        {cards.map((card) => (
          <Block key={card.id} card={card} glow={glows.get(card.id)} />
        ))}
      </svg>
    </ViewportPortal>
  );
});

interface BlockProps {
  readonly card: CardNode;
  readonly glow: Glow | undefined;
}

const Block = memo(function Block({ card, glow }: BlockProps): ReactNode {
  const { node, problems } = card.data;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this is for a finger. Keys reach a block by the finder.
    <rect
      className="block"
      {...boxOfNode(card)}
      rx={10}
      data-node={node.id}
      data-resource={node.nature === 'resource' ? node.name : undefined}
      data-family={familyOf(node.role)}
      data-enabled={node.enabled}
      data-severity={problems[0]?.severity}
      data-glow={glow}
      onClick={(event) => choose('nodes', node.id, event)}
    />
  );
});

/** React Flow's rectangle only selects its own nodes. When it is let go, this adds the blocks that it touches. */
function useSelectionByRectangle(cards: readonly CardNode[]): void {
  const { selectionStore, viewportStore } = useReactFlowStoreApi();
  useEffect(
    () =>
      selectionStore.subscribe(({ userSelectionRect }, { userSelectionRect: drawn }) => {
        if (userSelectionRect || !drawn || drawn.width + drawn.height === 0) return;
        const [x, y, zoom] = viewportStore.getState().transform;
        const [width, height] = [drawn.width / zoom, drawn.height / zoom];
        const area = { x: (drawn.x - x) / zoom, y: (drawn.y - y) / zoom, width, height };
        const touched = cards.filter((card) => overlap(boxOfNode(card), area)).map(({ id }) => id);
        const { nodes, edges } = getState().selection;
        select({ nodes: [...nodes, ...touched], edges });
      }),
    [cards, selectionStore, viewportStore],
  );
}
