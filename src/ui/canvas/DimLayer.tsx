import { ViewportPortal } from '@xyflow/react';
import type { ReactNode } from 'react';
import { pathOfBoxes } from './box-path';
import { boxOfNode, type CanvasNode } from './elements';

/**
 * Dims the cards that a selection is not about, as one shape that lies over them. In a large drawing, giving
 * each of them other colours would restyle and lay out thousands of elements at every click.
 */
export function DimLayer({ nodes }: { readonly nodes: readonly CanvasNode[] }): ReactNode {
  const dimmed = nodes.filter(({ type, className }) => type !== 'zone' && className !== 'related');
  return (
    <ViewportPortal>
      <svg className="dim-layer" aria-hidden>
        <path d={pathOfBoxes(dimmed.map(boxOfNode))} />
      </svg>
    </ViewportPortal>
  );
}
