import type { GraphEdge } from '../hot/graph';
import type { Point } from '../layout';
import { hueColour, type Palette } from './palette';
import { arrowhead, roundedPath } from './wire-path';
import { element, type Markup } from './xml';

export interface DrawnWire extends Pick<GraphEdge, 'kind' | 'hue' | 'active'> {
  readonly points: readonly Point[];
}

export function drawWire(wire: DrawnWire, palette: Palette): Markup {
  const { kind, active, points } = wire;
  const isAttachment = kind === 'attachment';
  const stroke = isAttachment ? (hueColour(palette, wire) ?? palette.neutral) : palette.wire;
  const line = {
    d: roundedPath(points),
    fill: 'none',
    stroke,
    'stroke-width': isAttachment ? 2 : 1.4,
    'stroke-dasharray': kind === 'depends' ? '6 4' : undefined,
  };
  return element(
    'g',
    { 'data-wire': kind, opacity: active ? undefined : 0.35 },
    element('path', line),
    !isAttachment && element('path', { d: arrowhead(points.toReversed()), fill: stroke }),
  );
}
