import type { Point } from '../geometry';
import { corners } from './corners';

interface TrunkWire {
  /** One point for each of the wire's search states. */
  readonly points: readonly Point[];
  /** The corners from the last of `points` to the shared end. */
  readonly rest: readonly Point[];
}

/**
 * The wires of one bundle that have been routed so far, which all lead to the same end. A new wire only has
 * to find its way onto one of them, so the cost per wire stays flat even for a Neutron router with hundreds
 * of networks.
 */
export class WireTrunk {
  private readonly wireByState = new Map<number, { readonly wire: TrunkWire; readonly index: number }>();

  has(state: number): boolean {
    return this.wireByState.has(state);
  }

  /** Returns the corners from a state to the shared end, or undefined if the state is not on the trunk. */
  from(state: number): Point[] | undefined {
    const entry = this.wireByState.get(state);
    return entry && corners([...entry.wire.points.slice(entry.index + 1), ...entry.wire.rest]);
  }

  add(states: readonly number[], points: readonly Point[], rest: readonly Point[]): void {
    const wire = { points, rest };
    for (const [index, state] of states.entries())
      if (!this.wireByState.has(state)) this.wireByState.set(state, { wire, index });
  }
}
