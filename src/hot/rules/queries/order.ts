import { type Awaited, explicitNeeds, waitsOf } from '../../stack';
import type { RuleContext } from '../context';
import { oncePerContext } from './resources';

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

  constructor({ stack }: RuleContext) {
    for (const name of stack.template.resources.keys()) {
      const needs = explicitNeeds(stack, name);
      if (!needs) continue;
      const step = this.stepOf(name);
      for (const need of needs.keys()) this.link(step, need);
      for (const list of waitsOf(stack, name, () => needs.keys())) this.link(step, list);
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

export const orderOf = oncePerContext((context) => new Order(context));
