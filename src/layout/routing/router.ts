import { type Box, GRID, type Point } from '../geometry';
import { corners } from './corners';
import { spansOf } from './crossings';
import { type Axis, CLEARANCE, type Grid, HORIZONTAL, VERTICAL } from './grid';
import { Heap } from './heap';
import { type ConnectionPoint, connectionPointsOf, type Terminal } from './terminals';
import type { WireTrunk } from './trunk';

/** Each cost is given as the length of wire, in pixels, that would be equally bad. */
const BEND_COST = 35;
const CROSSING_COST = 120;
const OVERLAP_COST = 150;
const NEAR_NODE_COST = 5;
const BESIDE_WIRE_COST = 1.5;
/** The cost of running along a wire of the same bundle, as a fraction of the cost of running alone. */
const SHARED_COST_FACTOR = 0.55;
/** A* overestimates the remaining distance by this factor, for much more speed and slightly worse routes. */
const HEURISTIC_WEIGHT = 1.1;

interface SearchOptions {
  readonly heuristicWeight?: number | undefined;
  /** The search ends as soon as it meets this trunk, and the new wire is added to the trunk. */
  readonly trunk?: WireTrunk | undefined;
}

const BLOCKED = 2;
const NEAR = 1;

/**
 * Finds right-angled paths around nodes, one wire after another, by A* search. A search state is a cell and
 * the axis along which the cell was entered, encoded as `cell * 2 + axis`. Wires of one bundle may merge;
 * others avoid each other.
 */
export class WireRouter {
  /** The number of states expanded so far, which lets the caller limit the work. */
  effort = 0;
  private readonly terrain: Uint8Array;
  /** For each state, the number of the bundle that runs there, or 0. */
  private readonly bundles: Int32Array;
  private readonly costs: Float32Array;
  private readonly cameFrom: Int32Array;
  /** For each state, the last search that reached it, negated once that search has expanded the state. */
  private readonly visits: Int32Array;
  /** For each bundle, the states that its wires occupy. */
  private readonly claims = new Map<number, number[]>();
  private readonly connections = new Map<Terminal, ReadonlyMap<number, ConnectionPoint>>();
  private search = 0;

  constructor(
    private readonly grid: Grid,
    boxes: readonly Box[],
  ) {
    this.terrain = new Uint8Array(grid.size);
    this.bundles = new Int32Array(grid.size * 2);
    this.costs = new Float32Array(grid.size * 2);
    this.cameFrom = new Int32Array(grid.size * 2);
    this.visits = new Int32Array(grid.size * 2);
    for (const [margin, level] of [
      [CLEARANCE + GRID, NEAR],
      [CLEARANCE, BLOCKED],
    ] as const) {
      for (const box of boxes) {
        const { left, right, top, bottom } = grid.covered(box, margin);
        for (let row = top; row <= bottom; row++)
          this.terrain.fill(level, grid.cell(left, row), grid.cell(right, row) + 1);
      }
    }
  }

  /** Returns the corners of a wire, or undefined if no path joins its nodes. `bundle` counts from 1. */
  route(from: Terminal, to: Terminal, bundle: number, options: SearchOptions = {}): Point[] | undefined {
    const { trunk } = options;
    const starts = this.freeConnections(from);
    const ends = this.freeConnections(to);
    const last = this.find(starts, ends, to.box, bundle, options);
    if (last === undefined) return undefined;

    const states: number[] = [];
    for (let state = last; state !== -1; state = this.cameFrom[state] ?? -1) states.push(state);
    states.reverse();
    const [start, end] = [starts.get((states[0] ?? 0) >> 1), ends.get(last >> 1)];
    const rest = trunk?.from(last) ?? (end && [end.point]);
    if (!start || !rest) return undefined;
    const own = states.map((state) => this.grid.point(state >> 1));
    this.claim(end ? [...states, end.cell * 2 + end.axis] : states, bundle);
    trunk?.add(states, own, rest);
    return corners([start.point, ...own, ...rest]);
  }

  /** Marks the cells of a wire that keeps its existing route. `release` never frees them. */
  occupy(route: readonly Point[], bundle: number): void {
    const { grid, bundles } = this;
    for (const segment of spansOf(route)) {
      // Most segments lie outside a small grid, and testing for that is quicker than looking up their lanes.
      if (!grid.reaches(segment)) continue;
      const { left, right, top, bottom } = grid.covered(segment, 0);
      if (left > right || top > bottom) continue;
      const axis = segment.height === 0 ? HORIZONTAL : VERTICAL;
      const stride = axis === HORIZONTAL ? 2 : grid.xs.length * 2;
      const last = grid.cell(right, bottom) * 2 + axis;
      for (let state = grid.cell(left, top) * 2 + axis; state <= last; state += stride)
        bundles[state] ||= bundle;
    }
  }

  isCrossed(bundle: number): boolean {
    return this.claims.get(bundle)?.some((state) => this.hasOtherBundle(state ^ 1, bundle)) ?? false;
  }

  /** Frees the cells of a bundle's wires, so that the wires can be routed again. */
  release(bundle: number): void {
    for (const state of this.claims.get(bundle) ?? []) this.bundles[state] = 0;
    this.claims.delete(bundle);
  }

  /** Returns a node's unblocked connection points by cell. They are cached, as a large node has many. */
  private freeConnections(terminal: Terminal): ReadonlyMap<number, ConnectionPoint> {
    const known = this.connections.get(terminal);
    if (known) return known;
    const open = connectionPointsOf(this.grid, terminal).filter(({ cell }) => this.terrain[cell] !== BLOCKED);
    const connections = new Map(open.map((connection) => [connection.cell, connection]));
    this.connections.set(terminal, connections);
    return connections;
  }

  private connectionCost({ cell, axis, cost }: ConnectionPoint, bundle: number): number {
    return cost + 4 * this.overlapCost(cell * 2 + axis, bundle);
  }

  private find(
    starts: ReadonlyMap<number, ConnectionPoint>,
    ends: ReadonlyMap<number, ConnectionPoint>,
    goal: Box,
    bundle: number,
    { heuristicWeight = HEURISTIC_WEIGHT, trunk }: SearchOptions,
  ): number | undefined {
    const { xs, ys } = this.grid;
    const { terrain, bundles, costs, cameFrom, visits } = this;
    const search = ++this.search;
    const open = new Heap();
    const reach = CLEARANCE + GRID;
    const estimate = (column: number, row: number): number => {
      const dx = Math.max(
        goal.x - reach - (xs[column] ?? 0),
        (xs[column] ?? 0) - goal.x - goal.width - reach,
        0,
      );
      const dy = Math.max(goal.y - reach - (ys[row] ?? 0), (ys[row] ?? 0) - goal.y - goal.height - reach, 0);
      return (dx + dy) * heuristicWeight;
    };
    const enqueue = (state: number, cost: number, from: number, column: number, row: number): void => {
      if (visits[state] === -search || (visits[state] === search && (costs[state] ?? 0) <= cost)) return;
      visits[state] = search;
      costs[state] = cost;
      cameFrom[state] = from;
      open.push(state, cost + estimate(column, row));
    };
    const step = (from: number, column: number, row: number, axis: Axis, length: number): void => {
      const cell = row * xs.length + column;
      if (terrain[cell] === BLOCKED) return;
      const state = cell * 2 + axis;
      const turn = (from & 1) === axis ? 0 : BEND_COST + this.overlapCost(from ^ 1, bundle);
      const alone = length + (terrain[cell] === NEAR ? NEAR_NODE_COST : 0) + this.crowdingCost(state, bundle);
      enqueue(
        state,
        (costs[from] ?? 0) + turn + (bundles[state] === bundle ? length * SHARED_COST_FACTOR : alone),
        from,
        column,
        row,
      );
    };

    for (const [cell, connection] of starts)
      enqueue(
        cell * 2 + connection.axis,
        this.connectionCost(connection, bundle),
        -1,
        cell % xs.length,
        Math.floor(cell / xs.length),
      );
    let best: { state: number; cost: number } | undefined;
    while (open.cheapest < (best?.cost ?? Infinity)) {
      const state = open.pop() ?? 0;
      if (visits[state] === -search) continue;
      visits[state] = -search;
      this.effort++;
      if (!best && trunk?.has(state)) return state;
      const cell = state >> 1;
      const connection = terrain[cell] === NEAR ? ends.get(cell) : undefined;
      const total = connection
        ? (costs[state] ?? 0) +
          this.connectionCost(connection, bundle) +
          ((state & 1) === connection.axis ? 0 : BEND_COST + 4 * NEAR_NODE_COST)
        : Infinity;
      if (total < (best?.cost ?? Infinity)) best = { state, cost: total };

      const column = cell % xs.length;
      const row = (cell - column) / xs.length;
      const x = xs[column] ?? 0;
      const y = ys[row] ?? 0;
      if (row + 1 < ys.length) step(state, column, row + 1, VERTICAL, (ys[row + 1] ?? 0) - y);
      if (row > 0) step(state, column, row - 1, VERTICAL, y - (ys[row - 1] ?? 0));
      if (column + 1 < xs.length) step(state, column + 1, row, HORIZONTAL, (xs[column + 1] ?? 0) - x);
      if (column > 0) step(state, column - 1, row, HORIZONTAL, x - (xs[column - 1] ?? 0));
    }
    return best?.state;
  }

  private hasOtherBundle(state: number, bundle: number): boolean {
    const other = this.bundles[state] ?? 0;
    return other !== 0 && other !== bundle;
  }

  private overlapCost(state: number, bundle: number): number {
    return this.hasOtherBundle(state, bundle) ? OVERLAP_COST : 0;
  }

  /** Returns the cost of other bundles' wires that overlap, cross or run beside a state. */
  private crowdingCost(state: number, bundle: number): number {
    const sideways = (state & 1) === VERTICAL ? 2 : this.grid.xs.length * 2;
    const beside =
      this.hasOtherBundle(state - sideways, bundle) || this.hasOtherBundle(state + sideways, bundle);
    return (
      this.overlapCost(state, bundle) +
      (this.hasOtherBundle(state ^ 1, bundle) ? CROSSING_COST : 0) +
      (beside ? BESIDE_WIRE_COST : 0)
    );
  }

  /** A corner occupies its cell along both axes, so that no other wire can appear to continue from it. */
  private claim(states: readonly number[], bundle: number): void {
    const held = this.claims.get(bundle) ?? [];
    this.claims.set(bundle, held);
    states.forEach((state, index) => {
      const leaving = (state & ~1) | ((states[index + 1] ?? state) & 1);
      for (const each of [state, leaving]) {
        if (this.bundles[each] !== 0) continue;
        this.bundles[each] = bundle;
        held.push(each);
      }
    });
  }
}
