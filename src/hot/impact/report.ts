/** Walks both trees, and says of each resource what happens to it. */

import { ANY_MEMBER, toBoolean } from '../evaluate';
import { MAY_FAIL } from '../kinds/updates';
import { groupBy } from '../model';
import { networkOf } from '../network';
import type { Stack } from '../stack';
import { at, startsWith } from '../syntax';
import { type CauseChain, causeOfOwner, causeOfSwitch, chainOf, extend } from './causes';
import { withChangedValues } from './changed-values';
import { type Clash, clashesIn } from './clashes';
import type { ComparedGroup } from './compared-group';
import type { ComparedResource, Container } from './compared-resource';
import type { ComparedStack } from './compared-stack';
import {
  adviceOn,
  causeOfDrop,
  changesOnlyAtEnd,
  doubtsInside,
  resourcesOf,
  sparedByChance,
  summaryOf,
} from './contents';
import { dataLossOf, renameOf, takenWith, UNSEEN_LOSS, withTaken } from './data-loss';
import { routesInUse } from './floating-ip-routes';
import {
  IF_SO,
  type Impact,
  type ResourceChange,
  type ResourceImpact,
  reasonText,
  SOME_LOSS,
  withContents,
} from './impact';
import { UpdateSide } from './side';
import type { UpdateFinding } from './verdict';

/** What `openstack stack update` with the second stack's files and values does to the first. */
export function impactOf(before: Stack, after: Stack): Impact {
  const oldSide = new UpdateSide(before);
  const side = new UpdateSide(after, oldSide);
  const reporter = new Reporter();
  const changes = withTaken(reporter.contents(side.root), reporter.taken);
  const clashes = [
    ...clashesIn(oldSide, side),
    ...routesInUse(oldSide, side, [networkOf(before), networkOf(after)]),
  ];
  const resources = withClashes(
    changes,
    groupBy(clashes, ({ resource }) => resource.label),
  );
  return {
    resources: withChangedValues(resources, side),
    failures: unique([
      ...reporter.failures,
      ...clashes.filter(({ isSure }) => isSure).map((clash) => sentence(chainOfClash(clash))),
    ]),
    assumptions: side.assumptions,
    unseen: { files: side.missingFiles, types: [...side.unmappedTypes] },
  };
}

function chainOfClash({ resource, because }: Clash): CauseChain {
  const details = resource.isOutside ? '' : ` (${because})`;
  return extend(causeOfOwner(resource), `the update fails at ${resource.label}${details}`);
}

/** Takes the clashes by the labels of their resources. */
function withClashes(
  resources: readonly ResourceImpact[],
  clashes: ReadonlyMap<string, readonly Clash[]>,
): readonly ResourceImpact[] {
  if (clashes.size === 0) return resources;
  return resources.map((resource) => {
    const own = clashes.get(resource.resourcePath.join('/')) ?? [];
    const sure = own.find(({ isSure }) => isSure);
    const doubts = sure
      ? []
      : own.map((clash) => `${MAY_FAIL}${clash.resource.isOutside ? '' : `: ${clash.because}`}.`);
    return {
      ...resource,
      fails: resource.fails || sure !== undefined,
      reasons: sure ? withContinuation(resource.reasons, chainOfClash(sure)) : resource.reasons,
      notes: unique([...resource.notes, ...doubts]),
      inside: withClashes(resource.inside, clashes),
    };
  });
}

/** Puts a chain first, in place of any that it goes on from. */
function withContinuation(reasons: readonly CauseChain[], chain: CauseChain): CauseChain[] {
  return [chain, ...reasons.filter((reason) => !startsWith(chain, reason))];
}

function entry(
  resource: ComparedResource,
  change: ResourceChange,
  rest: Partial<ResourceImpact>,
): ResourceImpact {
  const { name, resourcePath, container, home, instance } = resource;
  const written = resource.setting('type');
  const type = typeof written === 'string' ? resource.quoteType(written) : undefined;
  const place = {
    file: home.file,
    resource: instance.resource,
    resourcePath: home.owner?.resourcePath ?? [],
  };
  const plain = {
    count: (container.kind === 'group' && name === ANY_MEMBER && container.members.count) || 1,
    couldGoInstead: [],
    reasons: [],
    mayDestroy: false,
    fails: false,
    losses: [],
    notes: [],
    inside: [],
  };
  const found = { name: resourcePath.at(-1) ?? name, resourcePath, type, change, place, ...plain, ...rest };
  if (resource.isOutside) return withoutDetails(found);
  const isConditional = resource.condition !== true && change !== 'unchanged' && change !== 'unknown';
  return isConditional
    ? { ...found, notes: [...found.notes, 'This holds only if its condition is true.'] }
    : found;
}

function withoutDetails(found: ResourceImpact): ResourceImpact {
  const losses = found.losses.map((loss) => (loss.startsWith(IF_SO) ? IF_SO : '') + SOME_LOSS);
  const notes = ['The details are left out, since its template is outside the project.'];
  return { ...found, reasons: [], losses: unique(losses), notes, couldGoInstead: [] };
}

class Reporter {
  readonly failures: string[] = [];
  /** By label, the resources that the cloud deletes along with another, each with its loss. */
  readonly taken = new Map<string, string>();

  /** A stack that is on both sides. */
  contents(container: Container): ResourceImpact[] {
    const { previous } = container;
    if (container.kind === 'stack') {
      // What each needs is worked out before it, or a long chain of resources would overflow the call stack.
      for (const resource of container.previous?.inOrder() ?? []) void resource.values;
      for (const resource of container.inOrder()) void resource.verdict;
      this.checkParameters(container);
    } else if (!container.isListed || !container.previous?.isListed) return this.unlistedMembers(container);
    const resources = resourcesOf(container);
    const added = resources.filter((resource) => !resource.previous);
    const deleted = resourcesOf(previous).filter(({ name }) => !container.resource(name));
    const renames = new Map<ComparedResource, ComparedResource>();
    for (const old of container.kind === 'stack' ? deleted : []) {
      const successor = renameOf(
        old,
        added.filter((resource) => !renames.has(resource)),
      );
      if (successor) renames.set(successor, old).set(old, successor);
    }
    const withRename = (resource: ComparedResource, found: ResourceImpact): ResourceImpact => {
      const other = renames.get(resource)?.name;
      if (other === undefined || resource.isOutside) return found;
      const note = `This looks like a rename ${found.change === 'added' ? 'from' : 'to'} ${other}. Heat knows a resource by its name, so it deletes the old one and creates the new one.`;
      return { ...found, notes: [note, ...found.notes] };
    };
    const whyGone = ({ name, resourcePath }: ComparedResource): CauseChain => {
      if (resourcePath.at(-1) !== name) return [];
      return container.kind === 'stack'
        ? causeOfSwitch(container, name, false)
        : causeOfDrop(container, name);
    };
    return [
      ...resources.map((resource) => withRename(resource, this.resource(resource))),
      ...deleted.map((old) => withRename(old, this.deleted(old, whyGone(old)))),
    ];
  }

  /** One entry for the members that are on both sides, and one for those that come or go. */
  private unlistedMembers(container: ComparedGroup): ResourceImpact[] {
    const { previous, members } = container;
    const any = container.resource(ANY_MEMBER);
    if (!any || !previous || !changesOnlyAtEnd(container)) return any ? [this.resource(any)] : [];
    const [before = 0, after = 0] = [previous.members.count, members.count];
    const [kept, count] = [Math.min(before, after), Math.abs(after - before)];
    const entries = kept > 0 ? [{ ...this.resource(any), count: kept }] : [];
    if (count === 0) return entries;
    const ends = new Set([kept, kept + count - 1].map(members.roster.nameAt));
    const rest = (after > before ? container : previous).representative([...ends].join('..'));
    if (!rest) return entries;
    const found = after > before ? this.added(rest) : this.deleted(rest, causeOfDrop(container, rest.name));
    return [...entries, { ...found, count }];
  }

  private resource(resource: ComparedResource): ResourceImpact {
    const { previous, verdict } = resource;
    if (!previous) return this.added(resource);
    if (verdict.identity === 'fresh') return this.replaced(previous, resource);

    const { findings } = verdict;
    for (const finding of findings.filter(isFailure))
      this.failures.push(sentence(chainOf(resource, finding)));
    const { contents } = resource;
    const inside = contents?.previous ? this.contents(contents) : [];
    const doubts = doubtsInside(previous, resource);
    const mayReachInside =
      doubts.length > 0 || findings.some(({ effect }) => effect.outcome === 'reaches-inside');
    const mayDestroy = mayReachInside || findings.some(({ effect }) => effect.outcome === 'replaced');
    const changesInside = new Set(withContents(inside).map(({ change }) => change));
    changesInside.delete('unchanged');
    const isChanged = findings.length > 0 || changesInside.size > 0;
    const isSure =
      findings.some((finding) => finding.isSure) || [...changesInside].some((change) => change !== 'unknown');
    const fails = findings.some(isFailure);
    const change = fails
      ? 'updated'
      : mayDestroy || (isChanged && !isSure)
        ? 'unknown'
        : isChanged
          ? 'updated'
          : 'unchanged';

    const effects = fails ? [] : findings;
    const ifSo = (finding: UpdateFinding, text: string | undefined): string[] =>
      text === undefined ? [] : [finding.isSure ? text : `${IF_SO}${text}`];
    const sequel = change === 'updated' && !fails ? resource.rules.whenUpdated?.(resource.values) : undefined;
    return entry(resource, change, {
      reasons: [
        ...findings.map((finding) => chainOf(resource, finding)),
        ...doubts,
        ...summaryOf(resource, inside),
      ],
      mayDestroy: mayDestroy && !fails,
      fails,
      losses: unique([
        ...effects.flatMap((finding) => ifSo(finding, finding.effect.loss)),
        ...(verdict.identity === 'doubtful'
          ? dataLossOf(previous, resource).losses.map((loss) => `${IF_SO}${loss}`)
          : []),
        ...(mayReachInside && !fails ? [`${IF_SO}${UNSEEN_LOSS}`] : []),
      ]),
      notes: unique([
        ...effects.flatMap((finding) => ifSo(finding, finding.effect.note)),
        ...(sequel ? [sequel] : []),
        ...adviceOn(resource, inside),
      ]),
      couldGoInstead: sparedByChance(resource, inside),
      inside,
    });
  }

  private added(resource: ComparedResource): ResourceImpact {
    const inside = resourcesOf(resource.contents).map((inner) => this.added(inner));
    return entry(resource, 'added', { reasons: [causeOfOwner(resource)], inside });
  }

  private deleted(old: ComparedResource, cause: CauseChain, isHeld = false): ResourceImpact {
    const chain = extend(cause, `${old.label} is deleted`);
    const { losses, notes, isRetained } = dataLossOf(old);
    const inside = resourcesOf(old.contents).map((inner) => this.deleted(inner, chain, isHeld || isRetained));
    if (!isHeld && !isRetained) this.noteTaken(old);
    const fate = isHeld ? { notes: ['It stays in the cloud with what holds it.'] } : { losses, notes };
    return entry(old, 'deleted', { reasons: [chain], ...fate, inside });
  }

  /** With the gravest of reasons only: what would have been updated in place no longer matters. */
  private replaced(
    old: ComparedResource,
    resource: ComparedResource,
    because?: CauseChain,
    isHeld = false,
  ): ResourceImpact {
    const own = resource.verdict.findings.filter(
      (finding) => finding.isSure && finding.effect.outcome === 'replaced',
    );
    const reasons = because
      ? [extend(because, `${resource.label} is replaced`)]
      : own.map((finding) => chainOf(resource, finding));
    const [chain = []] = reasons;
    const { losses, notes, isRetained } = dataLossOf(old, resource);
    const holds = isHeld || isRetained;
    if (!holds) this.noteTaken(old);
    const inside = [
      ...resourcesOf(resource.contents).map((inner) => {
        const namesake = old.contents?.resource(inner.name);
        return namesake ? this.replaced(namesake, inner, chain, holds) : this.added(inner);
      }),
      ...resourcesOf(old.contents)
        .filter(({ name }) => !resource.contents?.resource(name))
        .map((inner) => this.deleted(inner, chain, holds)),
    ];
    return entry(resource, 'replaced', {
      reasons,
      losses: isHeld ? [] : losses,
      notes,
      inside,
    });
  }

  private noteTaken(old: ComparedResource): void {
    for (const { label } of takenWith(old))
      this.taken.set(
        label,
        `It has delete_on_termination, so it is deleted with ${old.label}, and all its data is lost.`,
      );
  }

  private checkParameters(container: ComparedStack): void {
    const { template, previous, owner } = container;
    for (const [name, definition] of template.parameters) {
      if (!toBoolean(at(definition, 'immutable') ?? false) || !previous?.template.parameters.has(name))
        continue;
      if (container.side.comparer.differs(previous.parameter(name), container.parameter(name)))
        this.failures.push(
          `The parameter ${container.quote(name)}${owner ? ` of ${owner.label}` : ''} is immutable, so Heat refuses the update.`,
        );
    }
  }
}

const isFailure = ({ effect, isSure }: UpdateFinding): boolean => effect.outcome === 'fails' && isSure;
const unique = (texts: readonly string[]): string[] => [...new Set(texts)];
const sentence = (chain: CauseChain): string => `${reasonText(chain)}.`;
