import type { Evaluator } from '../../evaluate';
import type { Template } from '../../model';
import { perEntry, type Stack } from '../../stack';
import type { Document } from '../../syntax';
import { Speller } from '../suggest';
import { type CallSite, callsIn } from './calls';
import { CheckedResource } from './checked-resource';
import { HeatChecks } from './heat-checks';

export { type CallSite, callsInOutput, callsInResource } from './calls';
export type { CheckedResource } from './checked-resource';
export { childStack } from './child';
export { isNewer } from './faults';
export { CheckStage } from './heat-checks';

const instanceOf = perEntry('resources', (stack, name) => CheckedResource.of(stack, name));

/** What a rule is given: the template, and what several rules need from it, which is worked out once. */
export class RuleContext {
  readonly template: Template;
  readonly evaluator: Evaluator;
  /** Every call, in both branches of an `if`. */
  readonly calls: readonly CallSite[];
  /** The resources that have a type, by name. */
  readonly resources = new Map<string, CheckedResource>();
  /** The resources that have a type, and the members that their groups define. */
  readonly instances: readonly CheckedResource[];
  readonly heatChecks: HeatChecks;
  readonly speller = new Speller();

  constructor(
    readonly document: Document,
    readonly stack: Stack,
    /** The top of the tree that has this very text in it. */
    readonly top: Stack = stack.top,
  ) {
    const { resources } = stack.template;
    this.template = stack.template;
    this.evaluator = stack.evaluator;
    stack.settleConditions();
    this.calls = callsIn(stack);
    const instances: CheckedResource[] = [];
    for (const name of resources.keys()) {
      const instance = instanceOf(stack, name);
      if (!instance) continue;
      this.resources.set(name, instance);
      for (const each of instance.withMembers()) instances.push(each);
    }
    this.instances = instances;
    this.heatChecks = new HeatChecks(stack.evaluator, this.resources);
  }

  /** Heat checks the values of parameters and properties only in the template that it is given. */
  get isRoot(): boolean {
    return this.stack.isRoot;
  }
}
