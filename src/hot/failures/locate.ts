import { propertySchema, spellingIn } from '../catalog';
import { type Launch, Stack } from '../evaluate';
import { read } from '../model';
import { at, type Path } from '../syntax';
import { type Branch, branchesOf, type Trail } from '../tree';
import { followAddress, followMessage, followTrail, type Stop } from './descent';
import { fileMentioned, pathMentioned } from './mentions';
import { type Place, placeOf, type Scope, scopeInside, stepsIn } from './place';
import { type Report, reportsIn } from './reports';

export interface Failure {
  readonly message: string;
  /** Undefined if the message names no place, or one that these files do not have. */
  readonly place: Place | undefined;
}

/** Enough for any real paste, and few enough to answer at once. */
const MAX_REPORTS = 200;

/** The failures in what the `openstack` client printed about a template, each with the place that it means. */
export function locateFailures(printed: string, text: string, launch: Launch = {}): Failure[] {
  const root = rootScope(text, launch);
  const reports = reportsIn(printed).slice(0, MAX_REPORTS);
  return withoutEchoes(
    reports.map((report) => ({
      message: report.message,
      place: syntaxPlace(report.message, launch) ?? (root && locate(root, report)),
    })),
  );
}

/** The place of the resource at the end of a trail, or of the part of it that its failure names. */
export function placeOfTrail(
  trail: Trail,
  reason: string,
  text: string,
  launch: Launch = {},
): Place | undefined {
  const root = rootScope(text, launch);
  return root && locateFrom(root, followTrail(root, trail), reason);
}

function rootScope(text: string, launch: Launch): Scope | undefined {
  const reading = read(text);
  return reading.status === 'template'
    ? { stack: Stack.root(reading.template, launch), document: reading.document, via: [] }
    : undefined;
}

/** PyYAML gives the place of what it was reading first, and that of the fault last. */
function syntaxPlace(message: string, { path = '', readFile }: Launch): Place | undefined {
  const [, line] = [...message.matchAll(/\bline (\d+), column \d+/g)].at(-1) ?? [];
  if (line === undefined || !/pars|scanning|<unicode string>|<byte string>/.test(message)) return undefined;
  const [, url] = /file:\/\/(\S{1,1000})/.exec(message) ?? [];
  const folders = url?.replace(/(?<![>:.])[>:.]+$/, '').split('/') ?? [];
  const endings = folders.map((_, index) => folders.slice(index).join('/'));
  const file = endings.find((ending) => ending === path || readFile?.(ending) !== undefined);
  return { file: file ?? path, line: Number(line), via: [] };
}

function locate(root: Scope, { address, message }: Report): Place | undefined {
  return locateFrom(root, address === undefined ? undefined : followAddress(root, address).at(-1), message);
}

function locateFrom(root: Scope, failed: Stop | undefined, message: string): Place | undefined {
  const { stop, rest } = followMessage(root, failed, message);
  if (!stop) return searchBeneath(root, message);
  const path = pathWithin(stop.branch, rest);
  const inside = path ? undefined : scopeInside(stop.branch);
  return (inside && searchBeneath(inside, rest)) ?? placeOf(stop.scope, path ?? stop.branch.sourceOf('self'));
}

/** The second form is that of a value which turns out wrong only once the stack is under way. */
const PROPERTIES = /^(?:\.|: Property error: (?:\S+?\.)?)[Pp]roperties\b(.*)/s;

/** Where the part of a resource is that follows its name in a message. Undefined if that goes on to other things. */
function pathWithin(branch: Branch, rest: string): Path | undefined {
  const { data } = branch.stack.template;
  const [, printed] = PROPERTIES.exec(rest) ?? [];
  if (printed === undefined) {
    const self = branch.sourceOf('self');
    const steps = stepsIn(at(data, ...self), rest);
    return steps.length > 0 ? [...self, ...steps] : undefined;
  }

  const properties = branch.sourceOf('properties');
  const written = at(data, ...properties);
  // Heat speaks of a property by today's name, whichever the template uses.
  const fields = propertySchema(branch.builtinType, [])?.fields;
  const respelt = printed.replace(/(?<=^\.)\w+/, (name) => spellingIn(written, fields, name));
  const path = [...properties, ...stepsIn(written, respelt)];
  const [, unknown] = /Unknown Property (\S+)/.exec(printed) ?? [];
  return unknown === undefined ? path : [...path, unknown];
}

/** Heat does not always say which template it was reading, so those further in are tried in turn, each once. */
function searchBeneath(top: Scope, message: string): Place | undefined {
  const scopes = new Map([[top.stack.nesting.path, top]]);
  for (const scope of scopes.values()) {
    const { template } = scope.stack;
    const path = pathMentioned(template, message) ?? fileMentioned(template, message);
    if (path) return placeOf(scope, path);
    for (const branch of branchesOf(scope.stack)) {
      const inner = scopeInside(branch.members?.at(0) ?? branch);
      if (inner && !scopes.has(inner.stack.nesting.path))
        scopes.set(inner.stack.nesting.path, { ...inner, via: [...scope.via, ...inner.via] });
    }
  }
  return undefined;
}

/** Each stack and group above a failed resource fails too, and repeats its message. */
function withoutEchoes(failures: readonly Failure[]): Failure[] {
  const keyOf = ({ message, place }: Failure): string =>
    place ? JSON.stringify([place.file, place.line, place.via]) : message;
  const firsts = new Map<string, Failure>();
  for (const failure of failures) if (!firsts.has(keyOf(failure))) firsts.set(keyOf(failure), failure);
  return [...firsts.values()];
}
