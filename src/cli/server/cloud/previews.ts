/** Validations and previews, in which Heat checks a stack without changing anything. */
import type { Data, DataList } from '../../../hot/syntax';
import { isList } from '../../../hot/syntax';
import type { NewStack, PlannedChange, PlannedResource, StackContent, StackUpdate } from '../../../protocol';
import { contentBody, creationBody, updateRequest } from './bodies';
import type { CloudClient } from './client';
import { listAt, textAt } from './fields';
import { pathOf } from './stacks';

export async function validate(client: CloudClient, content: StackContent): Promise<void> {
  await client.check('POST', '/validate?show_nested=true', contentBody(content));
}

export async function preview(client: CloudClient, stack: NewStack): Promise<PlannedResource[]> {
  const body = await client.check('POST', '/stacks/preview', creationBody(stack), 'stack');
  return plannedIn(listAt(body, 'stack', 'resources'), stack.name, []);
}

/** A nested stack or a group is only a list of its resources, with neither a name nor a type of its own. */
function plannedIn(items: DataList, stackName: string, resourcePath: readonly string[]): PlannedResource[] {
  return items.flatMap((item) => {
    if (!isList(item))
      return {
        resourcePath: [...resourcePath, textAt(item, 'resource_name')],
        type: textAt(item, 'resource_type'),
      };
    const name = ownerOf(item, stackName);
    if (name === undefined) return [];
    const own = [...resourcePath, name];
    return [{ resourcePath: own, type: '' }, ...plannedIn(item, `${stackName}-${name}`, own)];
  });
}

/** In a preview, a nested stack's name is its parent's, a hyphen, and the name of its resource. */
function ownerOf(items: DataList, parentStack: string): string | undefined {
  const direct = items.find((item) => !isList(item));
  if (direct) return textAt(direct, 'parent_resource');
  const [deepest] = descendants(items);
  if (!deepest) return undefined;
  const { resource, depth } = deepest;
  const way = textAt(resource, 'stack_name').slice(
    parentStack.length + 1,
    -textAt(resource, 'parent_resource').length - 1,
  );
  // Any levels between are taken to be members of groups, whose names have no hyphen.
  return way
    .split('-')
    .slice(0, depth > 1 ? 1 - depth : undefined)
    .join('-');
}

/** Lists all resources in nested lists, with the shallowest first. */
function descendants(items: DataList, depth = 0): { resource: Data; depth: number }[] {
  return items
    .flatMap((item) => (isList(item) ? descendants(item, depth + 1) : { resource: item, depth }))
    .sort((a, b) => a.depth - b.depth);
}

/** Previews an update. The result covers only the root stack's own resources. */
export async function previewUpdate(
  client: CloudClient,
  update: StackUpdate,
): Promise<Record<PlannedChange, PlannedResource[]>> {
  const { method, body } = await updateRequest(client, update);
  const answer = await client.check(method, `${pathOf(update)}/preview`, body, 'resource_changes');
  const planned = (change: PlannedChange): PlannedResource[] =>
    plannedIn(listAt(answer, 'resource_changes', change), update.name, []);
  return {
    added: planned('added'),
    updated: planned('updated'),
    replaced: planned('replaced'),
    deleted: planned('deleted'),
    unchanged: planned('unchanged'),
  };
}
