import type { Evaluator } from '../../evaluate';
import type { Template } from '../../model';
import { perEntry, type Stack } from '../../stack';
import type { Document } from '../../syntax';
import { Speller } from '../suggest';
import { type CallSite, callsIn } from './calls';
import { Instance } from './instance';
import { Reach } from './reach';

export type { CallSite } from './calls';
export { childStack } from './child';
export type { Instance } from './instance';
export { Stage } from './reach';

const instanceOf = perEntry('resources', (stack, name) => Instance.of(stack, name));

/** A template as rules look at it. What several of them need is worked out once. */
export class Subject {
  readonly template: Template;
  readonly evaluator: Evaluator;
  /** Every call, in both branches of an `if`. */
  readonly calls: readonly CallSite[];
  /** The resources that have a type, by name. */
  readonly resources = new Map<string, Instance>();
  /** Those, and the members that their groups define. */
  readonly instances: readonly Instance[];
  readonly reach: Reach;
  readonly speller = new Speller();

  constructor(
    readonly document: Document,
    readonly stack: Stack,
  ) {
    const { resources } = stack.template;
    this.template = stack.template;
    this.evaluator = stack.evaluator;
    stack.settleConditions();
    this.calls = callsIn(stack);
    const instances: Instance[] = [];
    for (const name of resources.keys()) {
      const instance = instanceOf(stack, name);
      if (!instance) continue;
      this.resources.set(name, instance);
      for (const each of instance.withMembers()) instances.push(each);
    }
    this.instances = instances;
    this.reach = new Reach(stack.evaluator, this.resources);
  }

  /** Heat checks the values of parameters and properties only in the template that it is given. */
  get isRoot(): boolean {
    return this.stack.isRoot;
  }
}
