import type { ValueMap } from '../../evaluate';
import { groupBy } from '../../model';
import { knownValue, type Source } from '../../network';
import { commonPorts, type Exposure, exposuresIn, isFromAnywhere, onePort } from '../../traffic';
import { abridged } from '../../words';
import type { RuleContext } from '../context';
import { isSet, oncePerContext, writtenFor } from '../queries/resources';
import { securityRules } from '../queries/security-rules';
import { findingAt, namesOf, networkIn, placeKey } from '../queries/whole-stack';
import type { Finding, Rule } from '../rule';

const SSH = 22;

/** The TCP ports for administration and of databases, which scanners try first. */
const SENSITIVE = Object.entries({
  SSH,
  Telnet: 23,
  'SQL Server': 1433,
  Oracle: 1521,
  Docker: 2375,
  etcd: 2379,
  MySQL: 3306,
  RDP: 3389,
  PostgreSQL: 5432,
  VNC: 5900,
  CouchDB: 5984,
  WinRM: 5985,
  'WinRM over HTTPS': 5986,
  Redis: 6379,
  Cassandra: 9042,
  Elasticsearch: 9200,
  kubelet: 10250,
  Memcached: 11211,
  MongoDB: 27017,
}).map(([name, port]) => ({ name, ports: onePort('tcp', port) }));

export const openSsh: Rule = {
  id: 'open-ssh',
  summary: 'Every address can reach SSH, or another port for administration or of a database.',
  *check(context) {
    const exposures = exposuresIn(networkIn(context)).filter(
      (each) => isFromAnywhere(each) && servicesOf(each).length > 0,
    );
    const byPlace = groupBy(exposures, ({ permit }) => placeKey(permit.source));
    for (const some of byPlace.values()) yield* warningAbout(context, some.filter(isSure));
    yield* hints(context, byPlace);
  },
};

function isSure({ doubt }: Exposure): boolean {
  return doubt === undefined;
}

/** A port forwarding may change the port, and it is the inner one that tells the service. */
function servicesOf({ ports, entrance: { inner } }: Exposure): string[] {
  const reached = inner.protocol === null ? ports : inner;
  return SENSITIVE.filter((each) => commonPorts(each.ports, reached)).map(({ name }) => name);
}

function warningAbout(context: RuleContext, exposures: readonly Exposure[]): Finding[] {
  const [first] = exposures;
  if (!first) return [];
  const { rule, listener, source } = first.permit;
  const what =
    first.ports.min === null ? 'every port' : abridged([...new Set(exposures.flatMap(servicesOf))]);
  const remedy = rule
    ? 'Narrow remote_ip_prefix'
    : listener
      ? 'Set allowed_cidrs'
      : 'Turn port security on, and open it only';
  const message = `Every address on the internet can reach ${what} on ${namesOf(exposures.map(({ device }) => device))}. ${remedy} to those that need it.`;
  return findingAt(context, openSsh, rule ? prefixOf(context, source) : source, {
    severity: 'warning',
    message,
  });
}

function prefixOf({ top }: RuleContext, source: Source): Source {
  const stack = top.find(source.resource)?.stack;
  const isResource = source.path.length === 2;
  const path = stack?.evaluator.sourceOf(source.path, [
    ...(isResource ? ['properties'] : []),
    'remote_ip_prefix',
  ]);
  return stack?.nesting.path === source.file && path ? { ...source, path } : source;
}

/** A rule for SSH from anywhere gets a hint if it is not known whom it exposes, as in a file that only holds groups. */
function* hints(
  context: RuleContext,
  exposures: ReadonlyMap<string, readonly Exposure[]>,
): Iterable<Finding> {
  for (const { instance, values, steps } of securityRules(context)) {
    if (values.direction !== 'ingress' || !coversSsh(values) || !isOpenToAll(values)) continue;
    // A parameter already lets whoever launches the stack narrow it.
    const prefix = [...steps, 'remote_ip_prefix'];
    if (isSet(values.remote_ip_prefix) && typeof writtenFor(context, instance, prefix) !== 'string') continue;
    const place = placeKey({ file: context.stack.nesting.path, path: instance.pathOf(steps) });
    const some = exposures.get(place);
    if (some ? some.some(isSure) : rulesInUse(context).has(place)) continue;
    yield {
      severity: 'hint',
      message: 'This rule opens SSH to every address. Narrow remote_ip_prefix to those that need it.',
      path: instance.pathOf(prefix),
    };
  }
}

/** The places of the rules that guard some server or balancer. */
const rulesInUse = oncePerContext((context) => {
  const { ports, securityGroups } = networkIn(context);
  const plugged = [...ports.values()].filter(({ device }) => knownValue(device));
  const groups = new Set(plugged.flatMap((port) => port.securityGroups.items.map(({ key }) => key)));
  return new Set(
    [...groups].flatMap(
      (key) => securityGroups.get(key)?.rules.items.map(({ source }) => placeKey(source)) ?? [],
    ),
  );
});

function coversSsh({
  protocol = '',
  port_range_min: min = 1,
  port_range_max: max = 65535,
}: ValueMap): boolean {
  const isTcp = typeof protocol === 'string' && /^(tcp|6|)$/i.test(protocol);
  return isTcp && typeof min === 'number' && typeof max === 'number' && min <= SSH && SSH <= max;
}

function isOpenToAll(values: ValueMap): boolean {
  const { remote_mode = 'remote_ip_prefix', remote_group, remote_group_id, remote_ip_prefix = '' } = values;
  if (remote_mode !== 'remote_ip_prefix' || isSet(remote_group) || isSet(remote_group_id)) return false;
  return typeof remote_ip_prefix === 'string' && /^$|\/0$/.test(remote_ip_prefix);
}
