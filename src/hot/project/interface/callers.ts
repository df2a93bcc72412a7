/** Updates the templates that use a nested template's renamed parameter or output. */

import { typeFor, withMembers } from '../../kinds';
import { passedOn } from '../../kinds/checks';
import { asCall, displayPath, referencesIn } from '../../model';
import type { Stack } from '../../stack';
import { fileOf, innermost, type ResourceInstance } from '../../stack';
import { at, type Change, children, type Data, isList, isMap, type Path, wordOf } from '../../syntax';

/** The rename of a parameter or output of the template in `file`. */
export interface InterfaceRename {
  readonly file: string;
  readonly section: 'parameters' | 'outputs';
  readonly from: string;
  readonly to: string;
}

/** The changes that a rename needs in one file, notes for the user, and any reason that the rename is impossible. */
export interface RenameChanges {
  readonly changes: Change[];
  readonly notes: string[];
  readonly obstacle?: string | undefined;
}

export function followInProperties(stack: Stack, { file, from, to }: InterfaceRename): RenameChanges {
  const { template } = stack;
  const changes: Change[] = [];
  const notes: string[] = [];
  let obstacle: string | undefined;

  const follow = (path: Path): void => {
    const data = at(template.data, ...path);
    const call = asCall(data, template.version);
    if ((call?.name === 'if' || call?.name === 'map_merge') && isList(call.args)) {
      for (const [index] of children(call.args).slice(call.name === 'if' ? 1 : 0))
        follow([...path, call.name, index]);
    } else if (call) {
      notes.push(`${displayPath(path)} is computed by ${call.name}, so see whether it passes ${from}.`);
    } else if (isMap(data) && Object.hasOwn(data, from)) {
      if (Object.hasOwn(data, to)) obstacle ??= `${displayPath(path)} passes ${to} already.`;
      changes.push({ op: 'rename', path: [...path, from], name: to });
    }
  };

  for (const branch of stack.resources()) {
    const inner = innermost(branch);
    const files = new Set(filesBehind(branch));
    if (!files.has(file)) continue;
    const resource = template.resources.get(branch.name);
    const member = resource && withMembers(resource).at(inner.depth - branch.depth);
    const path = member ? [...member.path, 'properties'] : inner.sourceOf('properties');
    if (files.size === 1) follow(path);
    else
      obstacle ??= `${branch.name} passes the same properties to other types, which still call it ${from}.`;
  }
  return { changes, notes, obstacle };
}

function filesBehind(branch: ResourceInstance): (string | undefined)[] {
  return branch.members ? branch.members.samples.flatMap(filesBehind) : [fileOf(branch)];
}

export function followInAttributes(stack: Stack, { file, from, to }: InterfaceRename): RenameChanges {
  const { template } = stack;
  const changes = referencesIn(template).flatMap(({ via, name, path }): Change[] => {
    const args = via === 'get_attr' ? at(template.data, ...path, via) : undefined;
    const branch = name === undefined ? undefined : stack.resource(name);
    const read = branch && isList(args) ? outputRead(branch, args, 1, wordOf(args[1])) : undefined;
    if (read?.file !== file || read.output !== from) return [];
    // The argument ends with the output's name, and may begin with a path to a member.
    const way = wordOf(at(args, read.index)).slice(0, -from.length);
    return [{ op: 'set', path: [...path, via, read.index], value: way + to }];
  });
  return { changes, notes: [] };
}

interface OutputRead {
  readonly file: string;
  readonly output: string;
  /** The argument of `get_attr` that names it. */
  readonly index: number;
}

/** Finds the output that a `get_attr` reads, through groups and `resource.NAME`. `key` is the rest of the argument. */
function outputRead(
  branch: ResourceInstance,
  args: readonly Data[],
  index: number,
  key: string,
): OutputRead | undefined {
  if (typeof args[index] !== 'string') return undefined;
  const next = args[index + 1];
  const [, name, rest] = /^resource\.([^.]*)(?:\.(.*))?$/.exec(key) ?? [];
  const { members } = branch;
  if (name !== undefined) {
    const inner = branch.child(name) ?? members?.typical();
    return inner && outputRead(inner, args, rest === undefined ? index + 1 : index, rest ?? wordOf(next));
  }
  if (!members) {
    const file = fileOf(branch);
    return file === undefined ? undefined : { file, output: key, index };
  }
  const member = members.at(0);
  // A ResourceChain has the same attributes as a ResourceGroup.
  const type = members.typical() ? (branch.builtinType ?? '') : typeFor('group');
  const asked = passedOn(type, [key, typeof next === 'string' ? next : undefined]);
  return member && asked && outputRead(member, args, index + asked.step, asked.name);
}
