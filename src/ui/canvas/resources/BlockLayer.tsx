import './layers.css';
import { ViewportPortal } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { familyOf } from '../../kit/icons';
import { boxOfNode, type CardNode } from '../elements';
import { type Glow, useGlows } from '../glow';
import { selectPart } from '../marks';
import { type ActivateBlocks, activatePointedBlock, useActivationByRectangle } from './activate-blocks';

interface BlockLayerProps {
  readonly cards: readonly CardNode[];
  readonly activate: ActivateBlocks;
}

/** Draws the cards that are too small to be read as coloured blocks in one SVG element. */
export const BlockLayer = memo(function BlockLayer({ cards, activate }: BlockLayerProps): ReactNode {
  const glows = useGlows();
  useActivationByRectangle(cards, activate);
  return (
    <ViewportPortal>
      <svg
        className="block-layer"
        aria-hidden
        onPointerOver={(event) => activatePointedBlock(event, activate)}
      >
        <rect className="backing" x={-1e6} y={-1e6} width={2e6} height={2e6} />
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
      onClick={(event) => selectPart('nodes', node.id, event)}
    />
  );
});
