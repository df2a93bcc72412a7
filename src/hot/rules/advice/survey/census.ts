import { isKnown, MAX_STACK_DEPTH, pythonJson, type Stack } from '../../../evaluate';
import { at } from '../../../syntax';
import { childStack } from '../../subject';
import { Instance } from '../../subject/instance';
import { roleOf, valuesOf } from './resources';

/** Further nested stacks count as empty, which keeps the work bounded and the total a lower bound. */
const MAX_COUNTED_STACKS = 200;

/** Counts the resources that are sure to be made. */
export class Census {
  private readonly children = new Map<string, number>();

  sizeOf(stack: Stack, instance: Instance): number {
    const condition = at(stack.template.resources.get(instance.resource)?.body, 'condition');
    if (condition !== undefined && stack.evaluator.condition(condition) !== true) return 0;
    if (instance.depth >= MAX_STACK_DEPTH) return 1;
    const { count, desired_capacity, min_size } = valuesOf(instance);
    const copies = roleOf(instance) === 'other' ? 1 : (count ?? desired_capacity ?? min_size);
    const each = instance.members.reduce((sum, member) => sum + this.sizeOf(stack, member), 0);
    return 1 + (typeof copies === 'number' ? copies * each : 0) + this.inside(stack, instance);
  }

  private inside(parent: Stack, instance: Instance): number {
    const { child, implementation, depth } = instance;
    if (child?.status !== 'template' || implementation.kind !== 'template') return 0;
    const given = Object.entries(valuesOf(instance)).map(([name, value]) => [
      name,
      isKnown(value) && pythonJson(value),
    ]);
    const key = JSON.stringify([implementation.file, depth, given]);
    if (!this.children.has(key) && this.children.size < MAX_COUNTED_STACKS) {
      this.children.set(key, 0);
      const stack = childStack(parent, instance, child.template);
      let size = 0;
      for (const name of child.template.resources.keys()) {
        const inner = stack && Instance.of(stack, name);
        if (inner) size += this.sizeOf(stack, inner);
      }
      this.children.set(key, size);
    }
    return this.children.get(key) ?? 0;
  }
}
