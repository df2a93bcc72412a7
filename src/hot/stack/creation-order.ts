import { oncePer } from '../model';
import { explicitDependencies } from './dependencies';
import { waitsOf } from './implicit-dependencies';
import type { ResourceInstance } from './resource-instance';
import type { Stack } from './stack';
import { typicalMembers } from './typical';

export interface CreationOrder {
  /**
   * Each wave waits only for those before it. Heat starts a resource as soon as its own needs are met. A group or
   * nested template is there by its contents, with one typical member for all like ones.
   */
  readonly waves: readonly (readonly ResourceInstance[])[];
  /** Resources that are in a cycle, or wait for one. */
  readonly stuck: readonly ResourceInstance[];
}

/** The order in which Heat creates the resources whose conditions are not false, through all files. */
export const creationOrder = oncePer((top: Stack): CreationOrder => {
  const schedule = new Schedule();
  schedule.addStack(top, 0);
  return { waves: schedule.waves, stuck: schedule.stuck };
});

/** Returns the wave of each resource, counted from 1, by its path with `/` between the names. */
export const wavesByPath = oncePer(
  (top: Stack): ReadonlyMap<string, number> =>
    new Map(
      creationOrder(top).waves.flatMap((wave, index) => wave.map(({ path }) => [path.join('/'), index + 1])),
    ),
);

/** Each method takes the first wave that something may start in, and returns the first wave after its end. */
class Schedule {
  readonly waves: ResourceInstance[][] = [];
  readonly stuck: ResourceInstance[] = [];

  addStack(stack: Stack, start: number): number {
    const needs = needsIn(stack);
    const waiters = new Map(Array.from(needs.keys(), (name) => [name, [] as string[]]));
    for (const [name, needed] of needs) for (const other of needed) waiters.get(other)?.push(name);

    const starts = new Map<string, number>();
    const ready = [...needs.keys()].filter((name) => needs.get(name)?.size === 0);
    let end = start;
    // This also visits the resources that become ready on the way.
    for (const name of ready) {
      const resource = stack.resource(name);
      const after = resource ? this.addResource(resource, starts.get(name) ?? start) : start;
      end = Math.max(end, after);
      for (const waiter of after === NEVER ? [] : (waiters.get(name) ?? [])) {
        starts.set(waiter, Math.max(starts.get(waiter) ?? start, after));
        needs.get(waiter)?.delete(name);
        if (needs.get(waiter)?.size === 0) ready.push(waiter);
      }
    }
    for (const [name, unmet] of needs) {
      const resource = unmet.size > 0 && stack.resource(name);
      if (resource) this.stuck.push(resource);
    }
    return ready.length < needs.size ? NEVER : end;
  }

  private addResource(resource: ResourceInstance, start: number): number {
    const end = resource.isExternal ? start : this.addContents(resource, start);
    if (end > start) return end;
    this.waves[start] ??= [];
    this.waves[start].push(resource);
    return start + 1;
  }

  private addContents(resource: ResourceInstance, start: number): number {
    const stack = resource.nested?.stack;
    if (stack) return stack.secrets.isOutside ? start : this.addStack(stack, start);
    const isSequential = resource.members?.roster.isSequential === true;
    let end = start;
    for (const member of typicalMembers(resource))
      if (end !== NEVER || !isSequential)
        end = Math.max(end, this.addResource(member, isSequential ? end : start));
    return end;
  }
}

/** The end of something that holds a cycle. */
const NEVER = Number.POSITIVE_INFINITY;

/** Returns, for each resource that is created, all that it waits for. */
function needsIn(stack: Stack): Map<string, Set<string>> {
  const named = explicitDependencies(stack);
  return new Map(
    Array.from(named, ([name, needed]) => [
      name,
      new Set([...needed.keys(), ...waitsOf(stack, name, () => needed.keys(), 'creation').flat()]),
    ]),
  );
}
