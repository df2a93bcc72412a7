import { type Box, GRID, type Point } from '../geometry';
import { corners } from './corners';
import { spansOf } from './crossings';
import { type Door, doorsOf, type Terminal } from './doors';
import { type Axis, CLEARANCE, type Grid, HORIZONTAL, VERTICAL } from './grid';
import { Heap } from './heap';
import type { Trunk } from './trunk';

/** Costs, in pixels of wire that would be as bad. */
const BEND = 35;
const CROSSING = 120;
const OVERLAP = 150;
const NEAR_NODE = 5;
const BESIDE_WIRE = 1.5;
/** What running along a wire of the same bundle costs, as a share of running alone. */
const SHARED = 0.55;
/** The search overrates the distance left by this much, which makes it far quicker and a little less than ideal. */
const HASTE = 1.1;

interface Manner {
  readonly haste?: number | undefined;
  /** The wire ends its search on meeting this, and becomes a part of it. */
  readonly trunk?: Trunk | undefined;
}

const BLOCKED = 2;
const NEAR = 1;

/**
 * Finds right-angled paths around nodes, one wire after another, by A* search. A state is a cell and
 * the axis along which it was entered. Wires of one bundle may merge; others avoid each other.
 */
export class Router {
  /** States looked at so far, by which the caller can bound the work. */
  effort = 0;
  private readonly terrain: Uint8Array;
  /** By state: the bundle that runs there, or 0. */
  private readonly bundles: Int32Array;
  private readonly costs: Float32Array;
  private readonly cameFrom: Int32Array;
  /** By state: the search that last reached it; negated once that search is done with it. */
  private readonly visits: Int32Array;
  /** By bundle: the states that it holds. */
  private readonly claims = new Map<number, number[]>();
  private readonly doors = new Map<Terminal, ReadonlyMap<number, Door>>();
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

  /** The corners of a wire, or undefined if one of its nodes is walled in. `bundle` counts from 1. */
  route(from: Terminal, to: Terminal, bundle: number, manner: Manner = {}): Point[] | undefined {
    const { trunk } = manner;
    const starts = this.openDoors(from);
    const ends = this.openDoors(to);
    const last = this.find(starts, ends, to.box, bundle, manner);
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

  /** Takes note of a wire that has its route already, and is never taken up. */
  occupy(route: readonly Point[], bundle: number): void {
    const { grid, bundles } = this;
    for (const span of spansOf(route)) {
      // Most spans lie outside a small grid, which is quicker to see than to look up their lanes.
      if (!grid.reaches(span)) continue;
      const { left, right, top, bottom } = grid.covered(span, 0);
      if (left > right || top > bottom) continue;
      const axis = span.height === 0 ? HORIZONTAL : VERTICAL;
      const stride = axis === HORIZONTAL ? 2 : grid.xs.length * 2;
      const last = grid.cell(right, bottom) * 2 + axis;
      for (let state = grid.cell(left, top) * 2 + axis; state <= last; state += stride)
        bundles[state] ||= bundle;
    }
  }

  isCrossed(bundle: number): boolean {
    return this.claims.get(bundle)?.some((state) => this.isForeign(state ^ 1, bundle)) ?? false;
  }

  /** Takes a bundle's wires up, so that they can be routed again. */
  release(bundle: number): void {
    for (const state of this.claims.get(bundle) ?? []) this.bundles[state] = 0;
    this.claims.delete(bundle);
  }

  /** By cell. A node with many wires tends to be large and to have many doors too, so they are found only once. */
  private openDoors(terminal: Terminal): ReadonlyMap<number, Door> {
    const known = this.doors.get(terminal);
    if (known) return known;
    const open = doorsOf(this.grid, terminal).filter(({ cell }) => this.terrain[cell] !== BLOCKED);
    const doors = new Map(open.map((door) => [door.cell, door]));
    this.doors.set(terminal, doors);
    return doors;
  }

  private toll({ cell, axis, cost }: Door, bundle: number): number {
    return cost + 4 * this.clash(cell * 2 + axis, bundle);
  }

  private find(
    starts: ReadonlyMap<number, Door>,
    ends: ReadonlyMap<number, Door>,
    goal: Box,
    bundle: number,
    { haste = HASTE, trunk }: Manner,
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
      return (dx + dy) * haste;
    };
    const offer = (state: number, cost: number, from: number, column: number, row: number): void => {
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
      const turn = (from & 1) === axis ? 0 : BEND + this.clash(from ^ 1, bundle);
      const alone = length + (terrain[cell] === NEAR ? NEAR_NODE : 0) + this.crowding(state, bundle);
      offer(
        state,
        (costs[from] ?? 0) + turn + (bundles[state] === bundle ? length * SHARED : alone),
        from,
        column,
        row,
      );
    };

    for (const [cell, door] of starts)
      offer(
        cell * 2 + door.axis,
        this.toll(door, bundle),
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
      const door = terrain[cell] === NEAR ? ends.get(cell) : undefined;
      const total = door
        ? (costs[state] ?? 0) +
          this.toll(door, bundle) +
          ((state & 1) === door.axis ? 0 : BEND + 4 * NEAR_NODE)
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

  private isForeign(state: number, bundle: number): boolean {
    const other = this.bundles[state] ?? 0;
    return other !== 0 && other !== bundle;
  }

  private clash(state: number, bundle: number): number {
    return this.isForeign(state, bundle) ? OVERLAP : 0;
  }

  /** The cost of other wires on, across and beside a state. */
  private crowding(state: number, bundle: number): number {
    const sideways = (state & 1) === VERTICAL ? 2 : this.grid.xs.length * 2;
    const beside = this.isForeign(state - sideways, bundle) || this.isForeign(state + sideways, bundle);
    return (
      this.clash(state, bundle) +
      (this.isForeign(state ^ 1, bundle) ? CROSSING : 0) +
      (beside ? BESIDE_WIRE : 0)
    );
  }

  /** A corner takes its cell along both axes, so that no other wire seems to continue it. */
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
