/** Something that the totals leave out, or that may change them. */
export interface Gap {
  readonly file: string;
  readonly resource: string;
  /** Follows the resource's name. */
  readonly reason: string;
  /** Whether a value is at fault, so that knowing a member's index may close it. */
  readonly isOfValue: boolean;
}

const AMOUNTS = ['ports', 'serverPorts', 'floatingIps', 'volumes', 'gigabytes'] as const;
export type Amount = (typeof AMOUNTS)[number];

/** The sum of what some resources take. */
export class Tally {
  /** By flavor; undefined stands for those that are not known. */
  readonly servers = new Map<string | undefined, number>();
  readonly amounts: Record<Amount, number> = {
    ports: 0,
    serverPorts: 0,
    floatingIps: 0,
    volumes: 0,
    gigabytes: 0,
  };
  /** What many members have in common is said once. */
  readonly gaps = new Map<string, Gap>();
  /** Scaling groups that may grow, which leaves the totals at creation as they are. */
  readonly growth = new Map<string, Gap>();

  get isEmpty(): boolean {
    return this.servers.size + this.gaps.size === 0 && AMOUNTS.every((name) => this.amounts[name] === 0);
  }

  get lacksValues(): boolean {
    return this.servers.has(undefined) || [...this.gaps.values()].some(({ isOfValue }) => isOfValue);
  }

  addServers(flavor: string | undefined, count: number): void {
    this.servers.set(flavor, (this.servers.get(flavor) ?? 0) + count);
  }

  note(list: 'gaps' | 'growth', gap: Gap): this {
    this[list].set(JSON.stringify(gap), gap);
    return this;
  }

  add(other: Tally, times = 1): this {
    for (const [flavor, count] of other.servers) this.addServers(flavor, count * times);
    for (const name of AMOUNTS) this.amounts[name] += other.amounts[name] * times;
    for (const list of ['gaps', 'growth'] as const)
      for (const [key, gap] of other[list]) this[list].set(key, gap);
    return this;
  }
}
