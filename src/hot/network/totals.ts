/** What a whole tree of stacks takes from a project's quotas when it is created. */
import { ANY_MEMBER } from '../evaluate';
import type { ResourcePath, Stack } from '../stack';
import { formatNumber } from '../words';
import { doubtIn, knownValue } from './fields';
import type { BuiltResource, Key, Named, NetworkModel, Placed, Source } from './model';
import { networkOf, WHILE_TYPING } from './network-of';

export interface TotalsNote {
  readonly text: string;
  readonly source: Source;
}

/** Plain data, so that it can leave the worker. */
export interface Totals {
  /** The template at the top. */
  readonly file: string;
  /** The commonest first. Those whose flavor is not known, or is secret, have none. */
  readonly servers: readonly { readonly flavor: string | undefined; readonly count: number }[];
  readonly ports: number;
  /** How many of the ports are made for a server or load balancer, with no resource of their own. */
  readonly implicitPorts: number;
  readonly floatingIps: number;
  readonly networks: number;
  readonly subnets: number;
  readonly routers: number;
  readonly securityGroups: number;
  /** With the rules that Neutron adds by itself, as its quota counts them. */
  readonly securityRules: number;
  readonly loadBalancers: number;
  readonly volumes: number;
  readonly gigabytes: number;
  /** What is not counted in full. With any of these, the figures are lower bounds. */
  readonly gaps: readonly TotalsNote[];
  /** The scaling groups that may grow. */
  readonly growth: readonly TotalsNote[];
}

/** Members whose index decides what they take are looked at one by one up to this count. */
const MAX_TOLD_APART = 200;

/** The resources at the paths in `leftOut` are not counted, and nor is anything that they hold. */
export function totalsOf(root: Stack, leftOut: readonly ResourcePath[] = []): Totals {
  const keys = new Set(leftOut.map((path) => path.join('/')));
  const quick = new Counter(networkOf(root, WHILE_TYPING), keys);
  const totals = quick.totals(root.nesting.path);
  if (!quick.dependsOnIndex) return totals;
  return new Counter(networkOf(root, { maxListedMembers: MAX_TOLD_APART }), keys).totals(root.nesting.path);
}

class Counter {
  dependsOnIndex = false;
  /** By what like members have in common, so that it is said once. */
  private readonly notes = new Map<string, TotalsNote>();
  /** The groups of unknown size whose members take something. */
  private readonly uncountedGroups = new Set<Key>();

  constructor(
    private readonly model: NetworkModel,
    private readonly leftOut: ReadonlySet<Key>,
  ) {}

  totals(file: string): Totals {
    const { model } = this;
    const ports = [...model.ports.values()];
    const figures = {
      servers: this.servers(),
      ports: this.sum(ports),
      implicitPorts: this.sum(ports.filter(({ key }) => !model.resources.has(key))),
      floatingIps: this.sum(model.floatingIps.values()),
      networks: this.sum(model.networks.values()),
      subnets: this.sum(model.subnets.values()),
      routers: this.sum(model.routers.values()),
      securityGroups: this.sum(model.securityGroups.values()),
      securityRules: this.listedRules() + this.sum(model.separateRules.values()),
      loadBalancers: this.sum(model.loadBalancers.values()),
      volumes: this.sum(model.volumes.values()),
      gigabytes: this.gigabytes(),
    };
    const gaps = model.gaps.filter(
      ({ key, cause }) =>
        cause !== 'unknown-count' || this.uncountedGroups.has(key) || this.hidesMembers(key),
    );
    return {
      file,
      ...figures,
      gaps: [...gaps.map(({ text, source }) => ({ text, source })), ...this.notes.values()],
      growth: this.growth(),
    };
  }

  private hidesMembers(group: Key): boolean {
    const typical = `${group}/${ANY_MEMBER}`;
    return !this.model.resources.has(typical);
  }

  private sum<Thing extends Named<string>>(
    things: Iterable<Thing>,
    amountOf: (thing: Thing) => number = () => 1,
  ): number {
    let sum = 0;
    for (const thing of things) {
      const count = this.countOf(thing);
      if (count > 0) sum += count * amountOf(thing);
    }
    return sum;
  }

  /** Returns how many are sure to be created. */
  private countOf(thing: Named<string>): number {
    const { isOutside, mayNotExist, count, source } = thing;
    if (isOutside || this.isLeftOut(source.resource)) return 0;
    if (!mayNotExist) return knownValue(count) ?? 0;
    this.dependsOnIndex ||= mayNotExist.cause === 'member';
    const { resources } = this.model;
    let cause: BuiltResource | undefined;
    for (
      let at = resources.get(source.resource.join('/'));
      at?.mayNotExist;
      at = resources.get(at.parent ?? '')
    )
      cause = at;
    if (cause?.parent !== undefined && cause.key === `${cause.parent}/${ANY_MEMBER}`)
      this.uncountedGroups.add(cause.parent);
    else if (cause) this.note(cause, `has a condition that is not known yet: ${cause.mayNotExist?.text}.`);
    return 0;
  }

  private isLeftOut(path: ResourcePath): boolean {
    return this.leftOut.size > 0 && path.some((_, at) => this.leftOut.has(path.slice(0, at + 1).join('/')));
  }

  private note({ key, typicalKey, source }: Placed, text: string): void {
    const identity = `${typicalKey} ${text}`;
    if (!this.notes.has(identity)) this.notes.set(identity, { text: `${key} ${text}`, source });
  }

  private servers(): Totals['servers'] {
    const byFlavor = new Map<string | undefined, number>();
    for (const server of this.model.servers.values()) {
      const count = this.countOf(server);
      if (count === 0) continue;
      const flavor = knownValue(server.flavor);
      byFlavor.set(flavor, (byFlavor.get(flavor) ?? 0) + count);
      const doubt = server.ports.more ?? server.volumes.more;
      this.dependsOnIndex ||= [doubt, doubtIn(server.flavor)].some((each) => each?.cause === 'member');
      if (server.ports.more) this.note(server, `may have more ports: ${server.ports.more.text}.`);
      else if (server.hasUnknownDisks) this.note(server, `may have more volumes: ${doubt?.text}.`);
    }
    return Array.from(byFlavor, ([flavor, count]) => ({ flavor, count })).sort((a, b) => b.count - a.count);
  }

  private listedRules(): number {
    return this.sum(this.model.securityGroups.values(), (group) => {
      if (group.hasUnknownRules) this.note(group, `may have more rules: ${group.rules.more?.text}.`);
      return group.rules.items.filter(({ key, mayNotExist }) => key === undefined && !mayNotExist).length;
    });
  }

  private gigabytes(): number {
    return this.sum(this.model.volumes.values(), (volume) => {
      const doubt = doubtIn(volume.gigabytes);
      this.dependsOnIndex ||= doubt?.cause === 'member';
      if (doubt) this.note(volume, `has a size that is not known yet: ${doubt.text}.`);
      return knownValue(volume.gigabytes) ?? 0;
    });
  }

  private growth(): TotalsNote[] {
    const notes = new Map<string, TotalsNote>();
    for (const { key, typicalKey, source, members } of this.model.resources.values()) {
      const [count, most] = [knownValue(members?.count), members?.most];
      if (count === undefined || most === undefined || most <= count || notes.has(typicalKey)) continue;
      notes.set(typicalKey, {
        text: `${key} starts with ${formatNumber(count)} and may grow to ${formatNumber(most)}.`,
        source,
      });
    }
    return [...notes.values()];
  }
}
