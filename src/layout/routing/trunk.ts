import type { Point } from '../geometry';
import { corners } from './corners';

interface Branch {
  /** One for each of its states. */
  readonly points: readonly Point[];
  /** The corners from its last point to the shared end. */
  readonly rest: readonly Point[];
}

/**
 * The wires of one bundle that are laid so far, which all lead to the same end. A new one only has to find its way
 * onto them, so a router with hundreds of networks costs no more for each than one with a few dozen.
 */
export class Trunk {
  private readonly ways = new Map<number, { readonly branch: Branch; readonly index: number }>();

  has(state: number): boolean {
    return this.ways.has(state);
  }

  /** The corners from a state to the shared end; undefined if the state is not on the trunk. */
  from(state: number): Point[] | undefined {
    const way = this.ways.get(state);
    return way && corners([...way.branch.points.slice(way.index + 1), ...way.branch.rest]);
  }

  add(states: readonly number[], points: readonly Point[], rest: readonly Point[]): void {
    const branch = { points, rest };
    for (const [index, state] of states.entries())
      if (!this.ways.has(state)) this.ways.set(state, { branch, index });
  }
}
