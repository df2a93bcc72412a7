import { CONDITIONS_SINCE } from '../../catalog';
import type { Evaluator } from '../../evaluate';
import { type Guard, type Reference, referencesIn } from '../../model';
import { ORDERING_KEYS } from '../../stack';
import { at, type Path, type PathSegment } from '../../syntax';
import type { CheckedResource } from './checked-resource';

/** How far Heat gets with a part of a template before it creates anything. Each stage includes those above it. */
export const CheckStage = {
  /** It is in a branch or output whose condition is false, or may be. */
  skipped: 0,
  /** The form of its calls is checked. A resource whose condition is false, or may be, gets only this far. */
  parsed: 1,
  /** The resources that it names are looked up. */
  linked: 2,
  /** Attributes and the finer points of calls are checked. */
  validated: 3,
  /** Its value is worked out. */
  resolved: 4,
} as const;

export interface GuardedPath {
  readonly path: Path;
  readonly guards: readonly Guard[];
}

/** Heat needs these arguments in order to look the resource and its attribute up. */
function namesResourceOrAttribute(step: PathSegment, index: number, path: Path): boolean {
  return step === 'get_resource' || (step === 'get_attr' && Number(path[index + 1]) < 2);
}

/**
 * Tells how far Heat's checks get with each part of a template. The same fault is an error where they find it, and goes
 * unnoticed elsewhere.
 */
export class HeatChecks {
  private evaluated: ReadonlySet<string> | undefined;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly resources: ReadonlyMap<string, CheckedResource>,
  ) {}

  /** The stage that Heat is sure to reach. */
  stageOf({ path, guards }: GuardedPath): number {
    const [section, owner, key, property] = path;
    const name = String(owner);
    if (!guards.every(({ condition, outcome }) => this.evaluator.condition(condition) === outcome))
      return CheckStage.skipped;
    if (section === 'conditions') return this.isEvaluated(name) ? CheckStage.resolved : CheckStage.validated;
    if (section === 'outputs' && key !== 'value' && !(key === 'condition' && this.hasConditions))
      return CheckStage.skipped;
    if (key === 'condition' || key === 'deletion_policy' || section === 'parameter_groups')
      return CheckStage.resolved;

    const isOn = this.isOn(String(section), name) === true;
    if (section === 'outputs' && !isOn) return CheckStage.skipped;
    if (path.some((step, index) => step === 'if' && path[index + 1] === 0)) return CheckStage.resolved;
    if (!isOn) return CheckStage.parsed;
    if (path.some(namesResourceOrAttribute)) return CheckStage.resolved;
    if (section === 'outputs') return CheckStage.validated;

    const instance = this.resources.get(name);
    if (key === 'external_id') return CheckStage.resolved;
    if (!instance || instance.checkLevel === 'none') return CheckStage.linked;
    const isRead = key === 'properties' && instance.isResolved(String(property));
    return isRead || (key === 'update_policy' && path.length > 3)
      ? CheckStage.resolved
      : CheckStage.validated;
  }

  /** Whether Heat's checks look for the resource that a reference names. */
  isLookedUp(reference: Reference): boolean {
    const [section, , key] = reference.path;
    const stage = this.stageOf(reference);
    if (section === 'resources' && ORDERING_KEYS.includes(key)) return stage >= CheckStage.linked;
    return stage >= (reference.via === 'get_attr' ? CheckStage.validated : CheckStage.resolved);
  }

  /** Whether the value at a path is known to be unused with these parameters. */
  isOff({ path: [section, name, key], guards }: GuardedPath): boolean {
    const isOwnerOff = key !== 'condition' && this.isOn(String(section), String(name)) === false;
    return isOwnerOff || !this.evaluator.isTaken(guards);
  }

  /** Heat works a condition out only when something asks for it. */
  isEvaluated(condition: string): boolean {
    this.evaluated ??= this.findEvaluated();
    return this.evaluated.has(condition);
  }

  /** Whether an earlier operand of its `and` or `or` may keep Heat from looking a condition's name up. */
  isShortCircuited({ path }: Reference): boolean {
    const [operator, index] = path.slice(-2);
    if ((operator !== 'and' && operator !== 'or') || typeof index !== 'number') return false;
    const operands = at(this.evaluator.template.data, ...path.slice(0, -1));
    for (let earlier = 0; earlier < index; earlier++)
      if (this.evaluator.condition(at(operands, earlier)) !== (operator === 'and')) return true;
    return false;
  }

  private get hasConditions(): boolean {
    return this.evaluator.template.version.date >= CONDITIONS_SINCE;
  }

  private isOn(section: string, name: string): boolean | undefined {
    const isConditional = section === 'resources' || (section === 'outputs' && this.hasConditions);
    const condition = isConditional
      ? at(this.evaluator.template.data, section, name, 'condition')
      : undefined;
    return condition === undefined || this.evaluator.condition(condition);
  }

  private findEvaluated(): Set<string> {
    const evaluated = new Set<string>();
    const uses = new Map<string, string[]>();
    for (const reference of referencesIn(this.evaluator.template)) {
      const { to, name, path } = reference;
      if (to !== 'conditions' || name === undefined || this.isShortCircuited(reference)) continue;
      const user = String(path[1]);
      if (path[0] !== 'conditions') {
        if (this.stageOf(reference) === CheckStage.resolved) evaluated.add(name);
      } else if (!uses.get(user)?.push(name)) uses.set(user, [name]);
    }
    for (const name of evaluated) for (const used of uses.get(name) ?? []) evaluated.add(used);
    return evaluated;
  }
}
