import { MAX_STACK_DEPTH, type ResourceInstance, stackKey } from '../../../stack';

/** Further nested stacks count as empty, which keeps the work bounded and the total a lower bound. */
const MAX_COUNTED_STACKS = 200;

/** Counts the resources that are sure to be made. */
export class ResourceCounter {
  private readonly children = new Map<string, number>();

  sizeOf(resolved: ResourceInstance): number {
    if (!resolved.isCreated || !resolved.type) return 0;
    return 1 + (resolved.depth < MAX_STACK_DEPTH ? this.ofMembers(resolved) + this.inside(resolved) : 0);
  }

  private ofMembers({ members }: ResourceInstance): number {
    if (!members?.count) return 0;
    const typical = members.typical();
    return typical ? members.count * this.sizeOf(typical) : this.ofAll(members.first(members.count));
  }

  private inside(resolved: ResourceInstance): number {
    const stack = resolved.nested?.stack;
    if (!stack) return 0;
    const key = stackKey(stack);
    if (!this.children.has(key) && this.children.size < MAX_COUNTED_STACKS) {
      this.children.set(key, 0);
      this.children.set(key, this.ofAll(resolved.resources()));
    }
    return this.children.get(key) ?? 0;
  }

  private ofAll(branches: readonly ResourceInstance[]): number {
    return branches.reduce((sum, resolved) => sum + this.sizeOf(resolved), 0);
  }
}
