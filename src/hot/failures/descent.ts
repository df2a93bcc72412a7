/** Following the names that Heat prints down a tree of stacks. */
import { Branch, type Trail } from '../tree';
import { leadingName, type Scope, scopeInside } from './place';

/** A resource or member, with the template in which it is written. */
export interface Stop {
  readonly scope: Scope;
  readonly branch: Branch;
}

export interface Descent {
  /** Undefined if nothing has been named yet. */
  readonly stop: Stop | undefined;
  /** What is left of the text. */
  readonly rest: string;
}

/** `resources.NAME`, `resources[0]`, and `resources.NAME<file:///…>` where Heat went into a nested stack. */
const RESOURCE = /(?<![\w/-])resources(?:\.|\[(?=\d+\]))/;
const AFTER_NAME = /^\]?(?:<[^>]*>)?/;

export function followTrail(root: Scope, trail: Trail): Stop | undefined {
  let stop: Stop | undefined;
  for (const name of trail) {
    const next = enter(root, stop, name);
    if (next?.rest !== '') break;
    stop = next.stop;
  }
  return stop;
}

/** The stops along a dotted address, which starts with the name of the stack unless it is that of a resource alone. */
export function followAddress(root: Scope, address: string): Stop[] {
  const starts = [...Array.from(address.matchAll(/\./g), ({ index }) => index + 1), 0];
  const walks = starts.map((start) => {
    const stops: Stop[] = [];
    let next = enter(root, undefined, address.slice(start));
    while (next?.stop) {
      stops.push(next.stop);
      next = next.rest.startsWith('.') ? enter(root, next.stop, next.rest.slice(1)) : undefined;
    }
    return stops;
  });
  return walks.find((stops) => stops.length > 0) ?? [];
}

/** Goes through every `resources.NAME` of a message, from within a stop or else from the root. */
export function followMessage(root: Scope, from: Stop | undefined, message: string): Descent {
  let descent: Descent = { stop: from, rest: message };
  for (let found = RESOURCE.exec(message); found; found = RESOURCE.exec(descent.rest)) {
    const text = descent.rest.slice(found.index + found[0].length);
    const repeated = again(descent.stop, text);
    // A group takes any name for that of a member.
    const next = repeated?.stop?.branch.members ? repeated : (enter(root, descent.stop, text) ?? repeated);
    if (!next) break;
    descent = { stop: next.stop, rest: next.rest.replace(AFTER_NAME, '') };
  }
  return descent;
}

/** Heat may name a resource twice: once as what failed, and once in the error that it wraps. */
function again(stop: Stop | undefined, text: string): Descent | undefined {
  const name = stop && leadingName(text, [stop.branch.name]);
  return name === undefined ? undefined : { stop, rest: text.slice(name.length) };
}

function enter(root: Scope, from: Stop | undefined, text: string): Descent | undefined {
  const members = from?.branch.members;
  if (from && members) {
    const [name = ''] = /^[\w-]+/.exec(text) ?? [];
    // A name that Heat made up, or that the values at hand do not give, is still a member like the first.
    const branch = name === '' ? undefined : (members.named(name) ?? members.at(0));
    return branch && { stop: { scope: from.scope, branch }, rest: text.slice(name.length) };
  }
  const scope = from ? scopeInside(from.branch) : root;
  const name = scope && leadingName(text, scope.stack.template.resources.keys());
  if (!scope || name === undefined) return undefined;
  const branch = from ? from.branch.child(name) : Branch.of(root.stack, name);
  return branch && { stop: { scope, branch }, rest: text.slice(name.length) };
}
