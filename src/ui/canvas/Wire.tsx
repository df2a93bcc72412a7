import type { EdgeProps } from '@xyflow/react';
import { memo, type PointerEvent, type ReactNode } from 'react';
import { hueOf } from '../../diagram/hues';
import { arrowhead, nearStart, roundedPath } from '../../diagram/wire-path';
import type { GraphEdge } from '../../hot/graph';
import { labelSize, type Point } from '../../layout';
import { findDrawnNode, pickTraffic, startDrag, useStore } from '../../store';
import type { WireEdge } from './elements';

/** Keeps a wire's end handle clear of the node's own handle. */
const END_INSET = 14;

export const Wire = memo(function Wire({ data, selected }: EdgeProps<WireEdge>): ReactNode {
  if (!data) return null;
  const { edge, points, label, isArrow } = data;
  if (isArrow) return <Arrow edge={edge} points={points} label={label} />;
  return (
    <WireShape edge={edge} points={points}>
      {label && <WireLabel {...label} />}
      {selected && edge.kind !== 'implicit' && (
        <>
          <LooseEnd at={nearStart(points, END_INSET)} wire={edge.id} kept={edge.to} />
          <LooseEnd at={nearStart(points.toReversed(), END_INSET)} wire={edge.id} kept={edge.from} />
        </>
      )}
    </WireShape>
  );
});

/** The Traffic panel lists every arrow too, and that is how the keyboard reaches one. */
function Arrow({
  edge,
  points,
  label,
}: Pick<NonNullable<WireEdge['data']>, 'edge' | 'points' | 'label'>): ReactNode {
  const isPicked = useStore(({ traffic }) => traffic?.picked === edge.id);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: see above.
    <g className="traffic-arrow nopan" data-picked={isPicked} onClick={() => pickTraffic(edge.id)}>
      <WireShape edge={edge} points={points}>
        {label && <WireLabel {...label} />}
      </WireShape>
    </g>
  );
}

interface WireShapeProps {
  readonly edge: GraphEdge;
  readonly points: readonly Point[];
  readonly children?: ReactNode;
}

export function WireShape({ edge, points, children }: WireShapeProps): ReactNode {
  const path = roundedPath(points);
  return (
    <g
      className="wire"
      data-kind={edge.kind}
      data-hue={hueOf(edge)}
      data-active={edge.active}
      data-structural={edge.structural}
    >
      <path className="wire-reach" d={path} />
      <path className="wire-line" d={path} />
      {edge.kind !== 'attachment' && <path className="wire-arrow" d={arrowhead(points.toReversed())} />}
      {children}
    </g>
  );
}

function WireLabel({ text, at }: { readonly text: string; readonly at: Point }): ReactNode {
  const { width, height } = labelSize(text);
  return (
    <g className="wire-label" transform={`translate(${at.x} ${at.y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
      <text>{text}</text>
    </g>
  );
}

interface LooseEndProps {
  readonly at: Point | undefined;
  readonly wire: string;
  /** The node at the wire's other end. */
  readonly kept: string;
}

function LooseEnd({ at, wire, kept }: LooseEndProps): ReactNode {
  const pull = (event: PointerEvent): void => {
    const from = findDrawnNode(kept);
    if (from && event.button === 0)
      startDrag({ kind: 'wire', from, replaces: wire }, { x: event.clientX, y: event.clientY });
  };
  return at && <circle className="wire-end nopan" cx={at.x} cy={at.y} r={5.5} onPointerDown={pull} />;
}
