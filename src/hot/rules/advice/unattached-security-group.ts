import { isCollection, resourceWithId, Unknown, type Value } from '../../evaluate';
import type { Reference } from '../../model';
import { at } from '../../syntax';
import type { RuleContext } from '../context';
import {
  identityOf,
  oncePerContext,
  ownerOf,
  roleOf,
  usesOf,
  valuesOf,
  withRole,
} from '../queries/resources';
import type { Rule } from '../rule';

export const unattachedSecurityGroup: Rule = {
  id: 'unattached-security-group',
  summary: 'A security group that nothing uses.',
  *check(context) {
    // A template without hosts makes its groups for other stacks to use.
    const hasHosts =
      withRole(context, 'server', 'port').length > 0 || context.instances.some(({ child }) => child);
    for (const group of withRole(context, 'security-group')) {
      if (group.isMember || usesOf(context, group.name).some((use) => isAttachment(context, use))) continue;
      const { name } = valuesOf(group);
      if (name !== undefined && mayBeUsedByName(context, name)) continue;
      yield {
        severity: hasHosts ? 'warning' : 'hint',
        message: `${group.name} is on no server or port, so its rules do nothing. Add it to their security_groups, or export it as an output.`,
        path: group.path,
        onKey: true,
      };
    }
  },
};

function isAttachment(context: RuleContext, use: Reference): boolean {
  const role = roleOf(ownerOf(context, use));
  return role !== 'security-group' && role !== 'security-rule';
}

function mayBeUsedByName(context: RuleContext, name: Value): boolean {
  const identity = identityOf(name);
  const { names, hasComputed } = namesGiven(context);
  return hasOpenList(context) || (identity === undefined ? hasComputed : names.has(identity));
}

/** Whether a host's groups are not known yet, and so may come to any name. */
const hasOpenList = oncePerContext((context) =>
  withRole(context, 'server', 'port')
    .flatMap((host) => valuesOf(host).security_groups ?? [])
    .some((group) => group instanceof Unknown && !resourceWithId(group)),
);

/** What may be a group's name: the hosts' `security_groups`, and all that outputs and other types are given. */
const namesGiven = oncePerContext(({ instances, evaluator, template }) => {
  const values = new Set<Value | undefined>();
  for (const instance of instances) {
    const role = roleOf(instance);
    if (role === 'server' || role === 'port') values.add(valuesOf(instance).security_groups);
    else if (role === 'other')
      values.add(evaluator.resolve(at(template.data, ...instance.path, 'properties')));
  }
  for (const output of template.outputs.values()) values.add(evaluator.resolve(at(output, 'value')));
  for (const value of values)
    if (isCollection(value)) for (const item of Object.values(value)) values.add(item);
  return {
    names: new Set(Array.from(values, identityOf)),
    hasComputed: [...values].some((value) => value instanceof Unknown && identityOf(value) === undefined),
  };
});
