import { propertySchema, spellingIn } from '../catalog';
import { read } from '../model';
import { type Launch, type ResourceInstance, type ResourcePath, Stack } from '../stack';
import { at, type Path } from '../syntax';
import { placeByDiagnostics } from './by-diagnostics';
import { type PrintedError, parseClientOutput } from './client-output';
import { followAddress, followMessage, followResourcePath, type ResourceInScope } from './follow-names';
import {
  type FailureLocation,
  followPrintedPath,
  locationOf,
  scopeInside,
  type TemplateScope,
} from './location';
import { fileMentioned, pathMentioned } from './message-patterns';

export interface LocatedFailure {
  readonly message: string;
  /** Undefined if the message names no place, or one that is not in these files. */
  readonly place: FailureLocation | undefined;
}

/** This is more than any real paste has, and few enough to locate without a noticeable delay. */
const MAX_ERRORS = 200;

/** Locates each failure in the output of the `openstack` client. `text` is the root template. */
export function locateFailures(printed: string, text: string, launch: Launch = {}): LocatedFailure[] {
  const root = rootScope(text, launch);
  const errors = parseClientOutput(printed).slice(0, MAX_ERRORS);
  return withoutRepeats(
    errors.map((error) => ({
      message: error.message,
      place: locateSyntaxError(error.message, launch) ?? (root && locate(root, error)),
    })),
  );
}

/** Locates the resource at a resource path or, if the failure's reason names one, a part of that resource. */
export function locateResourcePath(
  resourcePath: ResourcePath,
  reason: string,
  text: string,
  launch: Launch = {},
): FailureLocation | undefined {
  const root = rootScope(text, launch);
  return root && locateFrom(root, followResourcePath(root, resourcePath), reason);
}

function rootScope(text: string, launch: Launch): TemplateScope | undefined {
  const reading = read(text);
  return reading.status === 'template'
    ? { stack: Stack.root(reading.template, launch), document: reading.document, via: [] }
    : undefined;
}

/** PyYAML gives the position of the construct that it was reading first, and that of the error last. */
function locateSyntaxError(message: string, { path = '', readFile }: Launch): FailureLocation | undefined {
  const [, line] = [...message.matchAll(/\bline (\d+), column \d+/g)].at(-1) ?? [];
  if (line === undefined || !/pars|scanning|<unicode string>|<byte string>/.test(message)) return undefined;
  const [, url] = /file:\/\/(\S{1,1000})/.exec(message) ?? [];
  const folders = url?.replace(/(?<![>:.])[>:.]+$/, '').split('/') ?? [];
  const endings = folders.map((_, index) => folders.slice(index).join('/'));
  const file = endings.find((ending) => ending === path || readFile?.(ending) !== undefined);
  return { file: file ?? path, line: Number(line), via: [] };
}

function locate(root: TemplateScope, { address, message }: PrintedError): FailureLocation | undefined {
  return locateFrom(root, address === undefined ? undefined : followAddress(root, address).at(-1), message);
}

function locateFrom(
  root: TemplateScope,
  failed: ResourceInScope | undefined,
  message: string,
): FailureLocation | undefined {
  const { resource, rest } = followMessage(root, failed, message);
  if (!resource) return searchTemplates(root, message);
  const path = pathWithin(resource.branch, rest);
  const inside = path ? undefined : scopeInside(resource.branch);
  return (
    (inside && searchTemplates(inside, rest)) ??
    locationOf(resource.scope, path ?? resource.branch.sourceOf('self'))
  );
}

/**
 * Matches `.properties…` and `: Property error: …`. Heat uses the latter for a value that fails only during
 * creation.
 */
const PROPERTIES = /^(?:\.|: Property error: (?:\S+?\.)?)[Pp]roperties\b(.*)/s;

/** Returns the path to the part of a resource that a message names after the resource's name, if any. */
function pathWithin(branch: ResourceInstance, rest: string): Path | undefined {
  const { data } = branch.stack.template;
  const [, printed] = PROPERTIES.exec(rest) ?? [];
  if (printed === undefined) {
    const self = branch.sourceOf('self');
    const steps = followPrintedPath(at(data, ...self), rest);
    return steps.length > 0 ? [...self, ...steps] : undefined;
  }

  const properties = branch.sourceOf('properties');
  const written = at(data, ...properties);
  // Heat reports a property under its current name, even if the template uses an old one.
  const fields = propertySchema(branch.builtinType, [])?.fields;
  const respelt = printed.replace(/(?<=^\.)\w+/, (name) => spellingIn(written, fields, name));
  const path = [...properties, ...followPrintedPath(written, respelt)];
  const [, unknown] = /Unknown Property (\S+)/.exec(printed) ?? [];
  return unknown === undefined ? path : [...path, unknown];
}

/** Heat does not always say which template it means, so this searches `top` and each nested one. */
function searchTemplates(top: TemplateScope, message: string): FailureLocation | undefined {
  for (const scope of scopesFrom(top)) {
    const { template } = scope.stack;
    const path = pathMentioned(template, message) ?? fileMentioned(template, message);
    if (path) return locationOf(scope, path);
  }
  return placeByDiagnostics(scopesFrom(top), message);
}

/** Yields each template once, the outer ones first. */
function* scopesFrom(top: TemplateScope): Generator<TemplateScope> {
  const scopes = new Map([[top.stack.nesting.path, top]]);
  for (const scope of scopes.values()) {
    yield scope;
    for (const branch of scope.stack.resources()) {
      const inner = scopeInside(branch.members?.at(0) ?? branch);
      if (inner && !scopes.has(inner.stack.nesting.path)) scopes.set(inner.stack.nesting.path, inner);
    }
  }
}

/** Drops repeats, since each stack and group above a failed resource fails too, with the same message. */
function withoutRepeats(failures: readonly LocatedFailure[]): LocatedFailure[] {
  const keyOf = ({ message, place }: LocatedFailure): string =>
    place ? JSON.stringify([place.file, place.line, place.via]) : message;
  const firsts = new Map<string, LocatedFailure>();
  for (const failure of failures) if (!firsts.has(keyOf(failure))) firsts.set(keyOf(failure), failure);
  return [...firsts.values()];
}
