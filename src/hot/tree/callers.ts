/** Which resource a nested template is looked at from. */
import type { Stack } from '../evaluate';
import type { Branch, Trail } from './branch';
import type { Members } from './members';
import { branchesOf, follow } from './trail';

/** A branch itself or, if it is a group, its first member, as far down as there are groups. */
export function innermost(branch: Branch): Branch {
  const member = branch.members?.at(0);
  return member ? innermost(member) : branch;
}

export function fileOf({ implementation }: Branch): string | undefined {
  return implementation.kind === 'template' ? implementation.file : undefined;
}

/**
 * What uses a file as its template: the end of the trail if that does, or else the nearest to the root,
 * preferring one that is created. Undefined if the root does not reach the file.
 */
export function callerOf(root: Stack, file: string, trail: Trail = []): Branch | undefined {
  const wanted = follow(root, trail);
  if (wanted && fileOf(wanted) === file) return wanted;
  return search(root, file, ({ isCreated }) => isCreated !== false) ?? search(root, file, () => true);
}

const MAX_LINKS = 100;

/** One member for each way in which they may differ: a group's first, or every link of a chain. */
export function kindsOfMember(members: Members): Branch[] {
  return members.typical() ? [members.at(0) ?? []].flat() : members.first(MAX_LINKS);
}

function search(root: Stack, file: string, admits: (branch: Branch) => boolean): Branch | undefined {
  const queue = branchesOf(root);
  const entered = new Set([root.nesting.path]);
  // The queue is walked to its new end.
  for (const branch of queue) {
    if (!admits(branch)) continue;
    const { members } = branch;
    const own = fileOf(branch);
    if (own === file) return branch;
    if (members) {
      for (const inner of kindsOfMember(members)) queue.push(inner);
    } else if (own !== undefined && !entered.has(own)) {
      entered.add(own);
      for (const inner of branch.resources()) queue.push(inner);
    }
  }
  return undefined;
}

/** One nested template on the way from the root. Plain data, so that it can leave the worker. */
export interface Crumb {
  readonly file: string;
  /** Of the resource or member that uses the file. */
  readonly trail: Trail;
  /** Its name in the template above: `workers`, whichever member it is. */
  readonly resource: string;
  /** For a member, the names of the first members of its group. */
  readonly members?: readonly string[] | undefined;
  /** False if a condition or a count leaves it, or anything above it, out. */
  readonly isCreated: boolean;
}

const MAX_LISTED_MEMBERS = 200;

export function crumbsTo(root: Stack, trail: Trail): Crumb[] {
  const way = trail.flatMap((_, depth) => follow(root, trail.slice(0, depth + 1)) ?? []);
  return way.flatMap((branch, depth) => {
    const file = fileOf(branch);
    if (file === undefined) return [];
    const group = way[depth - 1]?.members;
    const members = group?.names(group.count === undefined ? 1 : MAX_LISTED_MEMBERS);
    return {
      file,
      trail: branch.trail,
      resource: branch.resource,
      members: members && [...new Set([...members, branch.name])],
      isCreated: way.slice(0, depth + 1).every(({ isCreated }) => isCreated !== false),
    };
  });
}
