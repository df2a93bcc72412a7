import type { TopologyFilter } from '../../hot/topology';
import { type TopologyLayout, withRenamed } from '../../layout';

type Places = Pick<TopologyLayout, 'positions' | 'homes'>;

/**
 * The Topology view as it was when some typing began. A half-typed name sends cards to other boxes, and they
 * push the rest aside. So each version is laid out from this and not from the last, and a slip leaves no trace.
 */
export class TypingRun {
  private positions: Places['positions'];
  private readonly homes: Places['homes'];

  constructor({ positions, homes }: Places) {
    this.positions = positions;
    this.homes = homes;
  }

  rename(from: string, to: string, filter: TopologyFilter): void {
    this.positions = withRenamed(this.positions, from, to, filter);
  }

  /** What was there at the start is put back. What has come since stays where it is. */
  restore({ positions, homes }: Places): Places {
    return { positions: { ...positions, ...this.positions }, homes: new Map([...homes, ...this.homes]) };
  }
}
