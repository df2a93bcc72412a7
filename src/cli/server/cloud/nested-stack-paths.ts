/**
 * Finds the resource path of each nested stack. Heat only names the stack that directly holds an event or resource.
 */
import { MAX_STACK_DEPTH } from '../../../hot/stack';
import type { Data, DataList } from '../../../hot/syntax';
import type { StackRef } from '../../../protocol';
import type { CloudClient } from './client';
import { tolerating } from './errors';
import { linkIn, listAt, textAt } from './fields';
import { pathOf, readStackOverview } from './stacks';

/** Heat caps this depth at its own limit, which an operator may have raised. */
export const ALL_LEVELS = `nested_depth=${MAX_STACK_DEPTH * 4}`;

type ResourcePath = readonly string[];

/** Only the name and id are taken from a link. The link itself is never called. */
export function linkedStack(item: Data, relation: 'stack' | 'nested'): StackRef | undefined {
  const [, name, id] = /\/stacks\/([^/]+)\/([^/]+)$/.exec(linkIn(listAt(item, 'links'), relation)) ?? [];
  return name && id ? { name: decodeURIComponent(name), id } : undefined;
}

export async function allResources(client: CloudClient, root: StackRef): Promise<DataList> {
  return listAt(
    await client.read('Heat', `${pathOf(root)}/resources?${ALL_LEVELS}`, 'resources'),
    'resources',
  );
}

/** Maps the id of each stack to its resource path from the root. */
export function resourcePathsIn(resources: DataList, root: StackRef): Map<string, ResourcePath> {
  const resourcePaths = new Map<string, ResourcePath>([[root.id, []]]);
  const owners = resources.flatMap((resource) => {
    const nested = linkedStack(resource, 'nested');
    return nested
      ? { nested, parent: linkedStack(resource, 'stack'), name: textAt(resource, 'resource_name') }
      : [];
  });
  for (const [id, resourcePath] of resourcePaths) {
    for (const { nested, parent, name } of owners)
      if (parent?.id === id) resourcePaths.set(nested.id, [...resourcePath, name]);
  }
  return resourcePaths;
}

const MAX_KEPT = 10_000;

/** Caches the resource path of each nested stack. A stack never moves, so most polls need only one request. */
export class NestedStackPaths {
  private readonly known = new Map<string, ResourcePath | undefined>();

  /** The path is undefined for a stack that Heat no longer knows. */
  async pathsOf(
    client: CloudClient,
    root: StackRef,
    stacks: readonly StackRef[],
  ): Promise<ReadonlyMap<string, ResourcePath | undefined>> {
    const { known } = this;
    if (known.size > MAX_KEPT) known.clear();
    known.set(root.id, []);
    if (stacks.every(({ id }) => known.has(id))) return known;
    for (const [id, resourcePath] of resourcePathsIn(await allResources(client, root), root))
      known.set(id, resourcePath);
    for (const stack of stacks) {
      if (!known.has(stack.id))
        known.set(stack.id, await this.pathThroughParents(client, stack).catch(tolerating('missing')));
    }
    return known;
  }

  /** Finds the path through the stack's parents, for a new or deleted stack that no resource links to. */
  private async pathThroughParents(client: CloudClient, stack: StackRef): Promise<ResourcePath | undefined> {
    const { parent } = await readStackOverview(client, stack);
    const resources = await client.read('Heat', `${pathOf(stack)}/resources`, 'resources');
    const name = textAt(resources, 'resources', 0, 'parent_resource');
    if (!parent || !name) return undefined;
    const above =
      this.known.get(parent) ?? (await this.pathThroughParents(client, await stackWithId(client, parent)));
    return above && [...above, name];
  }
}

async function stackWithId(client: CloudClient, id: string): Promise<StackRef> {
  const found = await client.read('Heat', `/stacks?show_nested=true&id=${encodeURIComponent(id)}`, 'stacks');
  return { id, name: textAt(found, 'stacks', 0, 'stack_name') || id };
}
