import { isKnown, Unknown, type Value } from '../evaluate';
import { type QuotaUse, usesOf } from '../kinds';
import { isUrl } from '../model';
import {
  MAX_STACK_DEPTH,
  type Members,
  type NestedStack,
  type ResourceInstance,
  type Stack,
  stackKey,
} from '../stack';
import { at, isScalar, scalarText, wordOf } from '../syntax';
import { type Amount, type Gap, Tally } from './tally';

/** What a whole tree of stacks takes when it is created. Plain data, so that it can leave the worker. */
export interface Totals extends Readonly<Record<Amount, number>> {
  /** The template at the top. */
  readonly file: string;
  /** The commonest first. Without a flavor: those whose flavor is not known. */
  readonly servers: readonly { readonly flavor: string | undefined; readonly count: number }[];
  /** With any of these, the figures are lower bounds. */
  readonly gaps: readonly Gap[];
  readonly growth: readonly Gap[];
}

/** Members whose index decides what they take are looked at one by one up to this count. Others are multiplied. */
const MAX_TOLD_APART = 200;
/** Templates that nest each other multiply. */
const MAX_VISITS = 50_000;

const PAST_DEPTH = `nests stacks past Heat’s limit of ${MAX_STACK_DEPTH} levels.`;

export function totalsOf(root: Stack): Totals {
  const { servers, amounts, gaps, growth } = new Counter().all(root.resources());
  return {
    ...amounts,
    file: root.nesting.path,
    servers: Array.from(servers, ([flavor, count]) => ({ flavor, count })).sort((a, b) => b.count - a.count),
    gaps: [...gaps.values()],
    growth: [...growth.values()],
  };
}

class Counter {
  private readonly stacks = new Map<string, Tally>();
  private visitsLeft = MAX_VISITS;

  all(branches: readonly ResourceInstance[]): Tally {
    return branches.reduce((sum, branch) => sum.add(this.one(branch)), new Tally());
  }

  private one(branch: ResourceInstance): Tally {
    this.visitsLeft--;
    if (branch.isCreated === false || isExternal(branch)) return new Tally();
    const tally = this.created(branch);
    if (branch.isCreated || tally.isEmpty) return tally;
    return gap(branch, 'has a condition that is not known yet.', true);
  }

  private created(branch: ResourceInstance): Tally {
    const { type, builtinType, members, nested } = branch;
    if (nested) return this.inside(branch, nested);
    if (members)
      return branch.depth < MAX_STACK_DEPTH ? this.group(branch, members) : gap(branch, PAST_DEPTH);
    if (type === undefined) return gap(branch, 'has a type that is not known yet.');
    if (builtinType === undefined) return gap(branch, `is of type ${type}, which no environment maps.`);
    const tally = new Tally();
    for (const use of usesOf(builtinType, branch.properties?.values ?? new Unknown()))
      count(tally, branch, use);
    return tally;
  }

  private inside(branch: ResourceInstance, { file, status, stack }: NestedStack): Tally {
    if (status === 'too-deep') return gap(branch, PAST_DEPTH);
    if (status === 'unreadable') return gap(branch, `uses ${file}, which cannot be read as a template.`);
    if (!stack)
      return gap(branch, `uses ${file}, which is ${isUrl(file) ? 'remote and not fetched' : 'missing'}.`);
    const key = stackKey(stack);
    const known = this.stacks.get(key);
    if (known) return known;
    if (this.visitsLeft < 0) return gap(branch, 'is past the limit on how much is looked at.');
    const tally = this.all(branch.resources());
    this.stacks.set(key, tally);
    return tally;
  }

  private group(branch: ResourceInstance, members: Members): Tally {
    const { count, isUniform, sizing } = members;
    if (!isUniform && count !== undefined) return this.all(members.first(count));
    const typical = members.typical();
    const before = this.visitsLeft;
    const each = typical ? this.one(typical) : gap(branch, 'has members that are not known yet.', true);
    if (each.isEmpty || !typical) return count === 0 ? new Tally() : each;
    if (count === undefined) return gap(branch, 'has a count that is not known yet.', true);

    const isAffordable = count <= MAX_TOLD_APART && count * (before - this.visitsLeft) < this.visitsLeft;
    const tally = new Tally();
    if (each.lacksValues && isAffordable) tally.add(this.all(members.first(count)));
    else if (count > 0) tally.add(each, count);
    if (sizing?.most === undefined || sizing.most <= count) return tally;
    return tally.note('growth', about(branch, `starts with ${count} and may grow to ${sizing.most}.`));
  }
}

function count(tally: Tally, branch: ResourceInstance, use: QuotaUse): void {
  const { amounts } = tally;
  const shown = (property: string, value: Value = null): string | undefined => {
    const isPlain = isKnown(value) && isScalar(value) && value !== null && value !== '';
    return isPlain && !branch.isSecret([property]) ? scalarText(value) : undefined;
  };
  switch (use.kind) {
    case 'server':
      tally.addServers(shown(use.property, use.flavor), 1);
      break;
    case 'volume': {
      const size = Number(wordOf(shown(use.property, use.gigabytes)));
      amounts.volumes++;
      if (size >= 0) amounts.gigabytes += size;
      else tally.add(gap(branch, 'has a volume whose size is not known yet.', true));
      break;
    }
    case 'server-port':
      amounts.serverPorts++;
      amounts.ports++;
      break;
    case 'port':
      amounts.ports++;
      break;
    case 'floating-ip':
      amounts.floatingIps++;
      break;
    case 'unsettled':
      tally.add(gap(branch, `may make more through ${use.property}, which is not known yet.`, true));
      break;
    case 'opaque':
      tally.add(gap(branch, 'makes resources that the template does not show.'));
  }
}

/** One with an `external_id` exists already. */
function isExternal({ stack: { evaluator, template }, resource }: ResourceInstance): boolean {
  return Boolean(evaluator.resolve(at(template.resources.get(resource)?.body, 'external_id')));
}

function about({ stack, resource }: ResourceInstance, reason: string, isOfValue = false): Gap {
  return { file: stack.nesting.path, resource, reason, isOfValue };
}

function gap(branch: ResourceInstance, reason: string, isOfValue = false): Tally {
  return new Tally().note('gaps', about(branch, reason, isOfValue));
}
