import { ViewportPortal } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { CanvasNode } from './elements';

/**
 * Dims the cards that a selection is not about, as one shape that lies over them. In a large drawing, giving
 * each of them other colours would restyle and lay out thousands of elements at every click.
 */
export function Veil({ nodes }: { readonly nodes: readonly CanvasNode[] }): ReactNode {
  const path = nodes
    .filter(({ type, className }) => type !== 'zone' && className !== 'related')
    .map(({ position: { x, y }, width = 0, height = 0 }) => `M${x},${y}h${width}v${height}h${-width}Z`)
    .join('');
  return (
    <ViewportPortal>
      <svg className="veil" aria-hidden>
        <path d={path} />
      </svg>
    </ViewportPortal>
  );
}
