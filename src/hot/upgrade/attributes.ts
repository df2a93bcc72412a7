/** Picking items out of an attribute with `get_attr` alone. */

import { attributePathOfItem, handsPathToMembers } from '../kinds';
import { EditRefused } from '../model';
import type { ResourceInstance, Stack } from '../stack';
import { at, type DataList, equal, isList, wordOf } from '../syntax';
import { alwaysHasMember } from './estimate-shape';
import type { Rewrite, RewriteSite } from './rewrite-site';
import { pickByYaql } from './yaql';

interface Picked {
  readonly args: DataList;
  /** The arguments now name a member that the group may lack, and Heat fails on such a name. */
  readonly mayFail: boolean;
}

/** The arguments of a `get_attr` that picks the steps, one after another, out of what the given ones read. */
export function pickFromAttribute(stack: Stack, args: DataList, steps: DataList): Picked | undefined {
  const [name, attribute, ...path] = args;
  const branch = typeof name === 'string' ? stack.resource(name) : undefined;
  if (!branch || typeof attribute !== 'string') return undefined;
  const type = branch.builtinType;
  const written = at(stack.template.resources.get(branch.resource)?.body, 'properties');
  const isNumberedInOrder = at(written, 'removal_policies') === undefined;

  let reading: ReturnType<typeof attributePathOfItem> = [attribute, ...path];
  for (const step of steps) {
    if (!reading || readsInnerGroup(branch, reading[0])) return undefined;
    reading = attributePathOfItem(type, reading, step, isNumberedInOrder);
  }
  if (!reading) return undefined;
  const member = reading[0] === attribute ? undefined : reading[0].split('.')[1];
  return {
    args: [branch.resource, ...reading],
    mayFail: member !== undefined && !alwaysHasMember(branch, member),
  };
}

/** Whether `resource.NAME.ATTRIBUTE` reads a group, which would hand a path on to its own members. */
function readsInnerGroup(branch: ResourceInstance, attribute: string): boolean {
  const [prefix, name, ...inner] = attribute.split('.');
  const child = prefix === 'resource' && name !== undefined ? branch.child(name) : undefined;
  if (!child) return false;
  return inner[0] === 'resource'
    ? readsInnerGroup(child, inner.join('.'))
    : handsPathToMembers(child.builtinType);
}

/** The first version picked a path out of a group's attribute. Later ones hand it to each member. */
export function rewriteGroupPath(site: RewriteSite): Rewrite | undefined {
  const { path, args, stack } = site;
  if (!isList(args) || args.length < 3) return undefined;
  const [name = null, attribute = null, step = null, ...rest] = args;
  const known = stack.evaluator.value(name);
  const branch = typeof known === 'string' ? stack.resource(known) : undefined;
  if (!branch || !(handsPathToMembers(branch.builtinType) || readsInnerGroup(branch, wordOf(attribute))))
    return undefined;
  // These need their path, so the first version could not read them at all.
  if (['attributes', 'outputs', 'outputs_list'].includes(wordOf(attribute))) return undefined;

  const picked = pickFromAttribute(stack, [name, attribute], [step, ...rest]);
  if (!picked)
    throw new EditRefused(
      `From version 2014-10-16, get_attr hands this path to each member of ${branch.name} instead of picking from the whole. Name the member, as in resource.0.`,
    );
  if (equal(picked.args, args)) return undefined;
  if (picked.mayFail) {
    const from = typeof step === 'number' ? 'list' : 'map';
    return pickByYaql(
      site,
      { from, data: [step, { get_attr: [name, attribute, ...rest] }], absent: 'null' },
      false,
    );
  }
  return {
    changes: [{ op: 'set', path: [...path, 'get_attr'], value: picked.args }],
    becomes: `${picked.args[1]}, since the path would now go to each member`,
  };
}
