import { deepEqual } from 'fast-equals';
import type { Cable, GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { type Box, boundsOf, overlap, type Point } from '../geometry';
import { type Routes, routeBetween } from '../routing/routes';
import type { TopologyScene } from './scene';

/** Up to this many cables at one router get a lane each. More share a trunk. Those between boxes are always few. */
const MOST_LANES = 8;
/** A cable keeps closer than this to the boxes that it ends in or goes around. */
const REACH = 40;

/** A cable as an edge between its zones, for what routes or draws edges. */
export function cableEdge({ id, from, to, hue }: Cable): GraphEdge {
  return { id, from, to, hue, kind: 'attachment', structural: true, serves: false, active: true, paths: [] };
}

/** The corners of each cable, by its id. */
export function routeCables({ zones, cables }: TopologyScene): Routes {
  if (cables.length === 0) return {};
  const leaving = groupBy(cables, ({ from, edge }) => edge && from);
  const wires = cables.map((cable) => {
    const sharesTrunk = (leaving.get(cable.from)?.length ?? 0) > MOST_LANES && cable.hue !== 'external';
    return cableEdge(sharesTrunk ? { ...cable, hue: undefined } : cable);
  });
  return routeBetween(
    new Map(
      zones.map(({ id, box, cards, sort }) => [id, { box, isBar: sort !== 'router' && cards.length > 0 }]),
    ),
    wires,
  );
}

/** Whether the routes of one scene will do for the next: no box that has come, gone or changed is near any. */
export function sparesCables(before: TopologyScene, after: TopologyScene, routes: Routes): boolean {
  const cablesOf = ({ cables }: TopologyScene): unknown => cables.map(({ id, hue }) => [id, hue]);
  if (!deepEqual(cablesOf(before), cablesOf(after))) return false;
  const runs = Object.values(routes).flatMap(runsOf);
  const changed = [...boxesOnlyIn(before, after), ...boxesOnlyIn(after, before)];
  return !changed.some((box) => runs.some((run) => overlap(box, run, REACH)));
}

function boxesOnlyIn({ zones }: TopologyScene, other: TopologyScene): Box[] {
  const boxes = new Map(other.zones.map(({ id, box }) => [id, box]));
  return zones.filter(({ id, box }) => !deepEqual(box, boxes.get(id))).map(({ box }) => box);
}

/** The straight stretches between a wire's corners. */
function runsOf(corners: readonly Point[]): Box[] {
  const dots = corners.map((corner) => ({ ...corner, width: 0, height: 0 }));
  return dots.slice(1).map((_, index) => boundsOf(dots.slice(index, index + 2)));
}
