/** Follows the resource names in Heat's messages down through nested stacks and groups. */
import type { ResourceInstance, ResourcePath } from '../stack';
import { leadingName, scopeInside, type TemplateScope } from './location';

/** A resource or group member, with the template in which it is written. */
export interface ResourceInScope {
  readonly scope: TemplateScope;
  readonly branch: ResourceInstance;
}

export interface FollowedNames {
  /** The innermost resource named so far, if any. */
  readonly resource: ResourceInScope | undefined;
  /** The part of the message that follows that resource's name. */
  readonly rest: string;
}

/** Matches the start of `resources.NAME` or `resources[0]`. Heat adds `<file:///…>` to a nested stack. */
const RESOURCE = /(?<![\w/-])resources(?:\.|\[(?=\d+\]))/;
const AFTER_NAME = /^\]?(?:<[^>]*>)?/;

export function followResourcePath(
  root: TemplateScope,
  resourcePath: ResourcePath,
): ResourceInScope | undefined {
  let resource: ResourceInScope | undefined;
  for (const name of resourcePath) {
    const next = enter(root, resource, name);
    if (next?.rest !== '') break;
    resource = next.resource;
  }
  return resource;
}

/**
 * Returns the resources along a dotted address such as `stack.group.0`. An address starts with the stack's
 * name, which may contain dots, unless it is just one resource's name.
 */
export function followAddress(root: TemplateScope, address: string): ResourceInScope[] {
  const starts = [...Array.from(address.matchAll(/\./g), ({ index }) => index + 1), 0];
  const walks = starts.map((start) => {
    const resources: ResourceInScope[] = [];
    let rest = `.${address.slice(start)}`;
    while (rest.startsWith('.')) {
      const next = enter(root, resources.at(-1), rest.slice(1));
      if (!next?.resource) break;
      resources.push(next.resource);
      rest = next.rest;
    }
    return { resources, isWhole: rest === '' };
  });
  // A part of the stack's name may be a resource's name too, and a walk from there stops short.
  const walk =
    walks.slice(0, -1).find(({ isWhole }) => isWhole) ?? walks.find(({ resources }) => resources.length > 0);
  return walk?.resources ?? [];
}

/** Follows every `resources.NAME` in a message, starting inside `from` or else at the root. */
export function followMessage(
  root: TemplateScope,
  from: ResourceInScope | undefined,
  message: string,
): FollowedNames {
  let followed: FollowedNames = { resource: from, rest: message };
  for (let found = RESOURCE.exec(message); found; found = RESOURCE.exec(followed.rest)) {
    const text = followed.rest.slice(found.index + found[0].length);
    const repeated = skipRepeatedName(followed.resource, text);
    // `enter` takes any name for a group's member, so in a group a repeat of the group's own name must win.
    const next = repeated?.resource?.branch.members
      ? repeated
      : (enter(root, followed.resource, text) ?? repeated);
    if (!next) break;
    followed = { resource: next.resource, rest: next.rest.replace(AFTER_NAME, '') };
  }
  return followed;
}

/** Skips a repeated name. Heat may name a resource both as what failed and in the error that it wraps. */
function skipRepeatedName(resource: ResourceInScope | undefined, text: string): FollowedNames | undefined {
  const name = resource && leadingName(text, [resource.branch.name]);
  return name === undefined ? undefined : { resource, rest: text.slice(name.length) };
}

/** Steps from a resource, or the root, to the member or nested resource whose name starts the text. */
function enter(
  root: TemplateScope,
  from: ResourceInScope | undefined,
  text: string,
): FollowedNames | undefined {
  const members = from?.branch.members;
  if (from && members) {
    const [name = ''] = /^[\w-]+/.exec(text) ?? [];
    // If Heat made the name up, or the known values do not produce it, the first member stands in.
    const branch = name === '' ? undefined : (members.named(name) ?? members.at(0));
    return branch && { resource: { scope: from.scope, branch }, rest: text.slice(name.length) };
  }
  const scope = from ? scopeInside(from.branch) : root;
  const name = scope && leadingName(text, scope.stack.template.resources.keys());
  if (!scope || name === undefined) return undefined;
  const branch = from ? from.branch.child(name) : root.stack.resource(name);
  return branch && { resource: { scope, branch }, rest: text.slice(name.length) };
}
