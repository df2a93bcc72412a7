import { entryOf, isValueList, Unknown } from '../../evaluate';
import { kindOf } from '../../kinds';
import { asCall, resourceNamedBy } from '../../model';
import { at, children, commentsAt, isMap, sourceAt } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import type { Fix, Rule } from '../rule';

const GROUPS = 'security_groups';

export const securityGroupsWithPort: Rule = {
  id: 'security-groups-with-port',
  summary: 'A server that uses a port also sets security_groups.',
  *check(context) {
    for (const server of context.instances) {
      if (server.checkLevel === 'none' || kindOf(server.builtinType).role !== 'server') continue;
      const { networks, [GROUPS]: groups } = server.validated?.values ?? {};
      const ports = isValueList(networks) ? networks.map((entry) => entryOf(entry, 'port')) : [];
      const hasPort = ports.some(
        (port) => port !== undefined && !(port instanceof Unknown && port.clues.optional),
      );
      if (!hasPort || !isValueList(groups) || groups.length === 0) continue;
      yield {
        severity: 'error',
        message: `${server.label} uses a port, so it cannot also set ${GROUPS}. Set them on the port.`,
        path: server.pathOf([GROUPS]),
        onKey: true,
        fix: moveToPorts(context, server),
      };
    }
  },
};

/** Safe only if every interface is a port of this template that has no groups of its own. */
function moveToPorts(
  { template, document, resources }: RuleContext,
  server: CheckedResource,
): Fix | undefined {
  const from = [...server.path, 'properties', GROUPS];
  const value = at(template.data, ...from);
  const ports = children(at(template.data, ...server.path, 'properties', 'networks')).map(([, entry]) =>
    resources.get(resourceNamedBy(template, at(entry, 'port')) ?? ''),
  );
  const targets = ports.flatMap((port) => {
    const properties = port && at(template.data, ...port.path, 'properties');
    const isFree =
      isMap(properties) && !asCall(properties, template.version) && properties[GROUPS] === undefined;
    return port && isFree && kindOf(port.builtinType).role === 'port' ? [port] : [];
  });
  if (value === undefined || targets.length === 0 || targets.length < ports.length) return undefined;
  const source = sourceAt(document, from);
  const comments = commentsAt(document, from);
  return {
    label: `Move them to ${targets.map(({ name }) => name).join(' and ')}`,
    risk: 'changes-stack',
    changes: [
      ...targets.map(
        ({ path }) =>
          ({ op: 'set', path: [...path, 'properties', GROUPS], value, source, comments }) as const,
      ),
      { op: 'remove', path: from, withComment: true },
    ],
  };
}
