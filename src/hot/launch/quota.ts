/** Compares what a create or update takes with what the project's quotas leave free. */
import { type CloudFacts, type ComputeSize, cloudList, itemNamed } from '../evaluate';
import type { Totals } from '../network';
import { counted, formatNumber } from '../words';

const some = (noun: string) => (count: number) => counted(count, noun);

/** How an amount of each kind is worded. */
const WORDS = {
  servers: some('server'),
  vcpus: some('vCPU'),
  ramMb: (megabytes: number) => `${memoryText(megabytes)} of RAM`,
  ports: some('port'),
  floatingIps: some('floating IP'),
  networks: some('network'),
  subnets: some('subnet'),
  routers: some('router'),
  securityGroups: some('security group'),
  securityRules: some('security group rule'),
  loadBalancers: some('load balancer'),
  volumes: some('volume'),
  gigabytes: (count: number) => `${formatNumber(count)} GB of volumes`,
} as const;

export type QuotaKind = keyof typeof WORDS;

/** A kind is absent if the cloud did not say, and null if it has no limit. */
export type Quotas = Partial<Record<QuotaKind, { readonly limit: number; readonly used: number } | null>>;

export interface ComputeTotals extends ComputeSize {
  /** How many servers are left out, since their flavor is not known or the cloud does not list it. */
  readonly unsized: number;
}

export function computeTotalsOf({ servers }: Totals, cloud: CloudFacts | undefined): ComputeTotals {
  const flavors = cloudList(cloud, 'nova.flavor')?.items ?? [];
  const sum = { vcpus: 0, ramMb: 0, unsized: 0 };
  for (const { flavor, count } of servers) {
    const size = flavor === undefined ? undefined : itemNamed(flavors, flavor)?.size;
    sum.vcpus += count * (size?.vcpus ?? 0);
    sum.ramMb += count * (size?.ramMb ?? 0);
    if (!size) sum.unsized += count;
  }
  return sum;
}

export function memoryText(megabytes: number): string {
  const isInGigabytes = megabytes >= 1024 && megabytes % 512 === 0;
  return isInGigabytes ? `${formatNumber(megabytes / 1024)} GB` : `${formatNumber(megabytes)} MB`;
}

/** The totals of a change. A create has only `after`. */
export interface ChangeTotals {
  readonly after: Totals;
  /** What the running stack has. */
  readonly before?: Totals | undefined;
  /** The part of that which is neither replaced nor deleted. */
  readonly staying?: Totals | undefined;
}

export interface Shortage {
  /** If false, the quota suffices in the end, or may. */
  readonly isSure: boolean;
  readonly text: string;
}

export interface QuotaCheck {
  readonly shortages: readonly Shortage[];
  /** Everything that the change takes was counted, and compared with a quota. */
  readonly isComplete: boolean;
}

export function checkQuotas(change: ChangeTotals, quotas: Quotas, cloud: CloudFacts | undefined): QuotaCheck {
  const after = amountsOf(change.after, cloud);
  const [before, staying] = [change.before, change.staying].map(
    (totals) => totals && amountsOf(totals, cloud),
  );
  const shortages: Shortage[] = [];
  let isComplete = true;
  for (const kind of Object.keys(WORDS) as QuotaKind[]) {
    const isCounted = (totals: Totals | undefined): boolean =>
      !totals ||
      (totals.gaps.length === 0 &&
        !((kind === 'vcpus' || kind === 'ramMb') && computeTotalsOf(totals, cloud).unsized > 0));
    // Heat creates what is new before it deletes what is old, so for a while the project holds both.
    const [growth, peak] = [after[kind] - (before?.[kind] ?? 0), after[kind] - (staying?.[kind] ?? 0)];
    const quota = quotas[kind];
    if (!isCounted(change.after) || (peak > 0 && quota === undefined)) isComplete = false;
    const free = quota ? Math.max(0, quota.limit - quota.used) : Number.POSITIVE_INFINITY;
    if (!quota || peak <= free) continue;
    const isSure = growth > free && isCounted(change.before);
    const left = `the project’s quota leaves room for ${WORDS[kind](free)}`;
    const text = isSure
      ? `It needs ${before ? 'a further ' : ''}${WORDS[kind](growth)}, but ${left}.`
      : `It may need a further ${WORDS[kind](peak)} until Heat has deleted the old ones, but ${left}.`;
    shortages.push({ isSure, text });
  }
  return { shortages, isComplete };
}

function amountsOf(totals: Totals, cloud: CloudFacts | undefined): Record<QuotaKind, number> {
  const servers = totals.servers.reduce((sum, { count }) => sum + count, 0);
  return { ...totals, ...computeTotalsOf(totals, cloud), servers };
}
