/** Queries about the order in which Heat really creates resources. */
import type { ResourcePath } from '../../evaluate';
import { oncePer } from '../../model';
import { type Source, sourceOf } from '../../network';
import { type Awaited, explicitNeeds, type Stack, waitsOf } from '../../stack';
import { at, isList } from '../../syntax';
import type { RuleContext } from '../context';
import type { Fix } from '../rule';
import type { LaunchFault } from './launch-rule';

/** A resource, or a list of those that are waited for together. */
interface OrderNode {
  /** The bit that stands for this resource in a set of resources. */
  readonly bit: bigint;
  /** The set of all the resources that this one waits for. It is complete once nothing is pending. */
  awaited: bigint;
  /** How many of its waits have not been followed. In or behind a cycle, some never are. */
  pending: number;
  readonly waiters: OrderNode[];
}

/** Tells whether Heat finishes one resource before it starts another, through any chain of waits. */
class Order {
  private readonly steps = new Map<string | Awaited, OrderNode>();

  constructor(stack: Stack) {
    for (const name of stack.template.resources.keys()) {
      const needs = explicitNeeds(stack, name);
      if (!needs) continue;
      const step = this.stepOf(name);
      for (const need of needs.keys()) this.link(step, need);
      for (const list of waitsOf(stack, name, () => needs.keys(), 'creation')) this.link(step, list);
    }

    const ready = [...this.steps.values()].filter(({ pending }) => pending === 0);
    for (const { bit, awaited, waiters } of ready) {
      for (const waiter of waiters) {
        waiter.awaited |= awaited | bit;
        if (--waiter.pending === 0) ready.push(waiter);
      }
    }
  }

  /** Undefined if a cycle leaves the first without a place in the order. */
  waitsFor(resource: string, other: string): boolean | undefined {
    const step = this.steps.get(resource);
    return step?.pending === 0 ? (step.awaited & (this.steps.get(other)?.bit ?? 0n)) !== 0n : undefined;
  }

  private link(waiter: OrderNode, need: string | Awaited): void {
    this.stepOf(need).waiters.push(waiter);
    waiter.pending++;
  }

  private stepOf(what: string | Awaited): OrderNode {
    const known = this.steps.get(what);
    if (known) return known;
    const bit = typeof what === 'string' ? 1n << BigInt(this.steps.size) : 0n;
    const step = { bit, awaited: 0n, pending: 0, waiters: [] };
    this.steps.set(what, step);
    if (typeof what !== 'string') for (const name of what) this.link(step, name);
    return step;
  }
}

const orderIn = oncePer((stack: Stack) => new Order(stack));

export function orderOf({ stack }: RuleContext): Order {
  return orderIn(stack);
}

/**
 * Reports a resource that waits for none of the `needed` ones, each of which would do. If the wait belongs in a
 * template above the resource's own, the fault is placed there, at the resource that must wait.
 */
export function raceBetween(
  context: RuleContext,
  source: Source,
  needed: readonly Source[],
  cause: string,
): LaunchFault[] {
  const forks: Fork[] = [];
  for (const { resource } of needed) {
    const fork = forkOf(context.top, source.resource, resource);
    if (!fork || !lacksWait(fork)) return [];
    forks.push(fork);
  }
  const [fork] = forks;
  const waiter = fork?.stack.resource(fork.waiter);
  if (!fork || !waiter) return [];
  const isInForkTemplate =
    context.top.find(source.resource)?.stack.nesting.owner.length === fork.stack.nesting.owner.length;
  return [
    {
      source: isInForkTemplate ? source : sourceOf(waiter),
      message: `${cause} ${adviceToWait(fork)}`,
      fix: forks.every(({ awaited }) => awaited === fork.awaited) ? waitFix(context, fork) : undefined,
    },
  ];
}

/** Where the paths of two resources part: the template that holds both, and their names or their holders' in it. */
interface Fork {
  readonly stack: Stack;
  readonly waiter: string;
  readonly awaited: string;
}

/** Undefined if the paths part at the members of a group, or one holds the other. */
function forkOf(top: Stack, waiter: ResourcePath, awaited: ResourcePath): Fork | undefined {
  const depth = waiter.findIndex((name, index) => name !== awaited[index]);
  const [own, other] = [waiter[depth], awaited[depth]];
  // A resource that has not changed keeps the stack of an earlier text, so the stack is looked up from the top.
  const stack = depth === 0 ? top : top.find(waiter.slice(0, depth))?.nested?.stack;
  return stack && own !== undefined && other !== undefined
    ? { stack, waiter: own, awaited: other }
    : undefined;
}

/** Whether it is sure that nothing makes one side of a fork wait for the other. */
export function lacksWait({ stack, waiter, awaited }: Fork): boolean {
  // Most templates have a direct reference, and then the whole order of creation need not be worked out.
  return !explicitNeeds(stack, waiter)?.has(awaited) && orderIn(stack).waitsFor(waiter, awaited) === false;
}

/** Says how to add the wait that a fork lacks. */
function adviceToWait({ stack, waiter, awaited }: Fork): string {
  return orderIn(stack).waitsFor(awaited, waiter)
    ? `${awaited} waits for ${waiter}, so turn that dependency around.`
    : `Add depends_on: ${awaited} to ${waiter}.`;
}

/** Adds the wait that a fork lacks, if it is in the template that is being checked and would make no cycle. */
function waitFix({ template, stack }: RuleContext, fork: Fork): Fix | undefined {
  const { waiter, awaited } = fork;
  if (
    fork.stack.nesting.path !== stack.nesting.path ||
    orderIn(fork.stack).waitsFor(awaited, waiter) !== false
  )
    return undefined;
  const path = ['resources', waiter, 'depends_on'];
  const present = at(template.data, ...path) ?? undefined;
  const change = isList(present)
    ? { path: [...path, present.length], value: awaited }
    : { path, value: typeof present === 'string' ? [present, awaited] : awaited, before: ['properties'] };
  // Heat counts a new `depends_on` as an update of the resource, although it replaces nothing.
  return { label: `Wait for ${awaited}`, changes: [{ op: 'set', ...change }], risk: 'changes-stack' };
}
