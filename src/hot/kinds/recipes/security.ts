import { Cannot, type Definition, type Draft } from '../../model';
import { namedAs } from '../slots';
import { namedResources, names } from '../topology';
import { serverIn } from './networks';
import { alreadyConnected, type End, owned, point, type Recipe } from './recipe';

export const SECURITY_RECIPES: readonly Recipe[] = [
  {
    between: [['security-group'], ['port']],
    write: (draft, group, port) => protect(draft, group, port, [owned(port)], port.name),
  },
  {
    between: [['security-group'], ['server', 'group', 'scaling-group']],
    write(draft, group, host) {
      const server = serverIn(host);
      if (!server) return undefined;
      if (namedAs(draft.template, server, 'port').length === 0)
        return protect(draft, group, host, [server], host.name);
      const ports = namedResources(draft.template, server, 'port');
      if (ports.length === 0)
        throw new Cannot(
          `The ports of ${host.name} are made elsewhere, and its security groups belong on them.`,
        );
      return protect(draft, group, host, ports, ports.map(({ name }) => name).join(' and '));
    },
  },
  {
    between: [['security-rule'], ['security-group']],
    write: (draft, rule, group) => point(draft, owned(rule), 'security_group', group),
  },
];

function protect(
  draft: Draft,
  group: End,
  target: End,
  holders: readonly Definition[],
  caption: string,
): string {
  const lacking = holders.filter((holder) => !names(draft.template, holder, 'security-group', group.value));
  if (lacking.length === 0) throw alreadyConnected(group, target);
  for (const holder of lacking) {
    if (draft.property(holder, 'port_security_enabled') === false) {
      throw new Cannot(`${holder.path[1]} has port security turned off, so it cannot have a security group.`);
    }
    draft.append(draft.propertyPath(holder, 'security_groups'), group.value);
  }
  return `Adds ${group.name} to the security groups of ${caption}`;
}
