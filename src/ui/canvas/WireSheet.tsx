import { ViewportPortal } from '@xyflow/react';
import { shallowEqual } from 'fast-equals';
import { memo, type ReactNode, useMemo, useRef } from 'react';
import type { Point } from '../../layout';
import type { WireEdge } from './elements';
import { choose } from './marks';
import { WireShape } from './Wire';

interface Parted {
  /** Those of the selection and of what is being dragged, which stay React Flow's. */
  readonly lively: WireEdge[];
  readonly resting: readonly WireEdge[];
}

/** The resting wires stay the same list through a drag, so that the sheet does not render in each frame. */
export function usePartedWires(
  wires: WireEdge[],
  dragged: ReadonlyMap<string, Point>,
  hasSheet: boolean,
): Parted {
  const last = useRef<readonly WireEdge[]>([]);
  const parted = useMemo(() => {
    if (!hasSheet) return { lively: wires, resting: [] };
    const isLively = ({ className, source, target }: WireEdge): boolean =>
      className === 'related' || dragged.has(source) || dragged.has(target);
    const resting = wires.filter((wire) => !isLively(wire));
    return {
      lively: wires.filter(isLively),
      resting: shallowEqual(resting, last.current) ? last.current : resting,
    };
  }, [wires, dragged, hasSheet]);
  last.current = parted.resting;
  return parted;
}

/**
 * Many wires in one picture. React Flow gives each wire a picture of its own, and in every frame of a pan
 * it and the browser go through them all.
 */
export const WireSheet = memo(function WireSheet({
  wires,
}: {
  readonly wires: readonly WireEdge[];
}): ReactNode {
  return (
    <ViewportPortal>
      <svg className="wire-sheet" aria-hidden>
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
        className={`resting-wire ${className}`}
        data-edge={id}
        onClick={(event) => choose('edges', id, event)}
      >
        <WireShape edge={data.edge} points={data.points} />
      </g>
    )
  );
});
