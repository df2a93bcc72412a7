import type { EdgeProps } from '@xyflow/react';
import { memo, type PointerEvent, type ReactNode } from 'react';
import { hueOf } from '../../diagram/hues';
import { arrowhead, nearStart, roundedPath } from '../../diagram/wire-path';
import type { GraphEdge } from '../../hot/graph';
import { labelPoint, type Point } from '../../layout';
import { findDrawnNode, startDrag } from '../../store';
import type { WireEdge } from './elements';

/** Keeps a wire's end handle clear of the node's own handle. */
const END_INSET = 14;

export const Wire = memo(function Wire({ data, selected }: EdgeProps<WireEdge>): ReactNode {
  if (!data) return null;
  const { edge, points, label } = data;
  return (
    <WireShape edge={edge} points={points}>
      {label !== undefined && <WireLabel text={label} at={labelPoint(points)} />}
      {selected && edge.kind !== 'implicit' && (
        <>
          <LooseEnd at={nearStart(points, END_INSET)} wire={edge.id} kept={edge.to} />
          <LooseEnd at={nearStart(points.toReversed(), END_INSET)} wire={edge.id} kept={edge.from} />
        </>
      )}
    </WireShape>
  );
});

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

/** The width of a character of the label, which is in a fixed-width font. */
const LABEL_CHARACTER = 7.3;

function WireLabel({ text, at }: { readonly text: string; readonly at: Point }): ReactNode {
  const width = text.length * LABEL_CHARACTER + 12;
  return (
    <g className="wire-label" transform={`translate(${at.x} ${at.y})`}>
      <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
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
