import './layers.css';
import { ViewportPortal } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import type { WireEdge } from '../elements';
import { selectPart } from '../marks';
import { WireShape } from '../Wire';

/** Draws many wires in one SVG element. */
export const WireLayer = memo(function WireLayer({
  wires,
}: {
  readonly wires: readonly WireEdge[];
}): ReactNode {
  return (
    <ViewportPortal>
      <svg className="wire-layer" aria-hidden>
        {wires.map((wire) => (
          <RestingWire key={wire.id} wire={wire} />
        ))}
      </svg>
    </ViewportPortal>
  );
});

const RestingWire = memo(function RestingWire({ wire }: { readonly wire: WireEdge }): ReactNode {
  const { id, className, data } = wire;
  return (
    data && (
      // biome-ignore lint/a11y/noStaticElementInteractions: keys reach a wire once either of its ends is selected.
      <g
        className={`inactive-wire ${className}`}
        data-edge={id}
        onClick={(event) => selectPart('edges', id, event)}
      >
        <WireShape edge={data.edge} points={data.points} />
      </g>
    )
  );
});
