import { explicitDependencies } from '../../../evaluate';
import { type Awaited, addedWaits } from '../../../kinds/checks';
import type { Subject } from '../../subject';
import { oncePerSubject } from './resources';

type Step = string | Awaited;

/** Which resources Heat finishes before it starts which, by any chain of waits. */
class Order {
  private readonly bits = new Map<Step, bigint>();
  /** The bits of all that each step waits for. A step in or behind a cycle has no entry. */
  private readonly awaited = new Map<Step, bigint>();

  constructor({ stack }: Subject) {
    const explicit = explicitDependencies(stack);
    const added = addedWaits(stack, (name) => explicit.get(name)?.keys() ?? []);
    const needs = new Map<Step, readonly Step[]>();
    for (const [name, needed] of explicit) {
      const lists = added.get(name) ?? [];
      this.bits.set(name, 1n << BigInt(this.bits.size));
      needs.set(name, [...needed.keys(), ...lists]);
      for (const list of lists) needs.set(list, list);
    }

    const waiters = new Map<Step, Step[]>(Array.from(needs.keys(), (step) => [step, []]));
    for (const [step, needed] of needs) for (const need of needed) waiters.get(need)?.push(step);
    const pending = new Map(Array.from(needs, ([step, needed]) => [step, needed.length]));
    const ready = [...needs.keys()].filter((step) => pending.get(step) === 0);
    for (const step of ready) {
      let awaited = 0n;
      for (const need of needs.get(step) ?? [])
        awaited |= (this.awaited.get(need) ?? 0n) | (this.bits.get(need) ?? 0n);
      this.awaited.set(step, awaited);
      for (const waiter of waiters.get(step) ?? []) {
        const left = (pending.get(waiter) ?? 0) - 1;
        pending.set(waiter, left);
        if (left === 0) ready.push(waiter);
      }
    }
  }

  /** Undefined if a cycle leaves the first without a place in the order. */
  waitsFor(resource: string, other: string): boolean | undefined {
    const awaited = this.awaited.get(resource);
    return awaited === undefined ? undefined : (awaited & (this.bits.get(other) ?? 0n)) !== 0n;
  }
}

export const orderOf = oncePerSubject((subject) => new Order(subject));
