import type { Evaluator, Stack } from '../../evaluate';
import type { Template } from '../../model';
import type { Document } from '../../syntax';
import type { Diagnostic } from '../rule';
import { Speller } from '../suggest';
import { type CallSite, callsIn } from './calls';
import { Instance } from './instance';
import { Reach } from './reach';

export type { CallSite } from './calls';
export { childStack } from './child';
export type { Instance } from './instance';
export { Stage } from './reach';

/** What the subjects of one tree of templates share. */
interface Shared {
  readonly speller: Speller;
  /** What was found in each nested stack, by all that it was given. */
  readonly children: Map<string, readonly Diagnostic[]>;
}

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
  readonly speller: Speller;

  constructor(
    readonly document: Document,
    readonly stack: Stack,
    readonly shared: Shared = { speller: new Speller(), children: new Map() },
  ) {
    this.template = stack.template;
    this.evaluator = stack.evaluator;
    this.speller = shared.speller;
    this.calls = callsIn(stack.template);
    for (const name of stack.template.resources.keys()) {
      const instance = Instance.of(stack, name);
      if (instance) this.resources.set(name, instance);
    }
    this.instances = [...this.resources.values()].flatMap((instance) => instance.withMembers());
    this.reach = new Reach(stack.evaluator, this.resources);
  }

  /** Heat checks the values of parameters and properties only in the template that it is given. */
  get isRoot(): boolean {
    return this.stack.nesting.depth === 0;
  }
}
