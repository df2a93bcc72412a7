import { type Draft, EditRefused, type Resource } from '../../../model';
import {
  AlreadyConnected,
  isUnset,
  listed,
  type Recipe,
  resourceAt,
  setTarget,
  type WireEnd,
} from '../../common/recipe';
import { namedAs } from '../../common/slots';
import { namedResources, refersTo } from '../../common/topology';
import { directAttachments, portForAttachment } from './ports';

export const SECURITY_RECIPES: readonly Recipe[] = [
  {
    between: [['security-group'], ['port']],
    write: (draft, group, port) => protect(draft, group, port, [resourceAt(port)]),
  },
  {
    between: [['security-group'], ['server']],
    write(draft, group, end) {
      const server = resourceAt(end);
      const named = namedAs(draft.template, server, 'port');
      if (named.length === 0) return protect(draft, group, end, [server]);
      const ports = namedResources(draft.template, server, 'port');
      if (ports.length === 0)
        throw new EditRefused(
          `The ports of ${end.name} are made elsewhere, and its security groups belong on them.`,
        );
      // A server with a port cannot list security groups, so each direct attachment has to become a port.
      const added = directAttachments(draft, server).map((index) => portForAttachment(draft, end, index));
      const label = protect(draft, group, end, [...ports, ...added]);
      return added.length > 0 ? `Adds ${listed(added.map(({ name }) => name))}. ${label}` : label;
    },
  },
  {
    between: [['security-rule'], ['security-group']],
    write: (draft, rule, group) => setTarget(draft, resourceAt(rule), 'security_group', group),
  },
  {
    between: [['security-rule'], ['security-group']],
    write: (draft, rule, group) =>
      isUnset(draft, resourceAt(rule), 'security_group')
        ? undefined
        : setTarget(draft, resourceAt(rule), 'remote_group', group),
  },
];

function protect(draft: Draft, group: WireEnd, target: WireEnd, holders: readonly Resource[]): string {
  const lacking = holders.filter(
    (holder) => !refersTo(draft.template, holder, 'security-group', group.value),
  );
  if (lacking.length === 0) throw new AlreadyConnected(group, target);
  for (const holder of lacking) draft.append(draft.propertyPath(holder, 'security_groups'), group.value);
  return `Adds ${group.name} to the security groups of ${listed(lacking.map(({ name }) => name))}`;
}
