/** Picking items out of an attribute with `get_attr` alone. */

import type { Stack } from '../evaluate';
import { handsPathToMembers, readingOfItem } from '../kinds';
import { Cannot } from '../model';
import { at, type DataList, equal, isList, wordOf } from '../syntax';
import { Branch } from '../tree';
import type { Rewrite, Site } from './site';

const NO_SUCH_MEMBER = 'Heat now fails if the group has no such member, where it gave an empty value.';

interface Picked {
  readonly args: DataList;
  readonly caveat: string | undefined;
}

/** The arguments of a `get_attr` that picks the steps, one after another, out of what the given ones read. */
export function pickFromAttribute(stack: Stack, args: DataList, steps: DataList): Picked | undefined {
  const [name, attribute, ...path] = args;
  if (typeof name !== 'string') return undefined;
  const branch = Branch.of(stack, name);
  const type = branch?.builtinType;
  if (!handsPathToMembers(type)) return { args: [...args, ...steps], caveat: undefined };
  if (typeof attribute !== 'string') return undefined;

  const written = at(stack.template.resources.get(name)?.body, 'properties');
  const isNumberedInOrder = at(written, 'removal_policies') === undefined;
  let reading: ReturnType<typeof readingOfItem> = [attribute, ...path];
  for (const step of steps) reading &&= readingOfItem(type, reading, step, isNumberedInOrder);
  return (
    reading && { args: [name, ...reading], caveat: reading[0] === attribute ? undefined : NO_SUCH_MEMBER }
  );
}

/** The first version picked a path out of a group's attribute. Later ones hand it to each member. */
export function rewriteGroupPath({ path, args, stack }: Site): Rewrite | undefined {
  const [name, attribute] = isList(args) ? args : [];
  if (!isList(args) || args.length < 3) return undefined;
  const known = stack.evaluator.value(name);
  if (typeof known !== 'string' || !handsPathToMembers(Branch.of(stack, known)?.builtinType))
    return undefined;
  // These need their path, so the first version could not read them at all.
  if (['attributes', 'outputs', 'outputs_list'].includes(wordOf(attribute))) return undefined;

  const picked = pickFromAttribute(stack, args.slice(0, 2), args.slice(2));
  if (!picked)
    throw new Cannot(
      `From version 2014-10-16, get_attr hands this path to each member of ${known} instead of picking from the whole. Name the member, as in resource.0.`,
    );
  if (equal(picked.args, args)) return undefined;
  return {
    changes: [{ op: 'set', path: [...path, 'get_attr'], value: picked.args }],
    becomes: `${picked.args[1]}, since the path would now go to each member`,
    caveat: picked.caveat,
  };
}
