// Works out traffic from the ports and rules that real Neutron reported. It shares no code with hot/traffic, on purpose.
import { BlockList } from 'node:net';
import { read } from '../hot/model';
import { networkOf } from '../hot/network';
import { reachReport } from '../hot/reach';
import { Stack } from '../hot/stack';
import { ask, readQuestion } from '../hot/traffic';

const familyOf = (address) => (address.includes(':') ? 'ipv6' : 'ipv4');

function isIn(address, cidr) {
  const [start, length] = cidr.split('/');
  if (familyOf(start) !== familyOf(address)) return false;
  const list = new BlockList();
  list.addSubnet(start, Number(length ?? (familyOf(start) === 'ipv6' ? 128 : 32)), familyOf(start));
  return list.check(address, familyOf(address));
}

const PRIVATE = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7', 'fe80::/10'];
const isPrivate = (cidr) =>
  PRIVATE.some(
    (range) => isIn(cidr.split('/')[0], range) && Number(cidr.split('/')[1]) >= Number(range.split('/')[1]),
  );

const DEFAULT_RULES = ['IPv4', 'IPv6'].flatMap((ethertype) => [
  { direction: 'egress', ethertype, protocol: null, port_range_min: null },
  { direction: 'ingress', ethertype, protocol: null, port_range_min: null, remote_group: 'default' },
]);

const PROTOCOLS = { 1: 'icmp', 6: 'tcp', 17: 'udp', 58: 'icmp', 'ipv6-icmp': 'icmp' };

class RealStack {
  constructor(resources) {
    this.all = resources;
  }

  ofKind(kind) {
    return Object.entries(this.all).filter(([, each]) => each.kind === kind);
  }

  portsOf(server) {
    return this.all[server].ports.map((path) => this.all[path]).filter(Boolean);
  }

  /** A group outside the stack has only the rules that the stack adds to it, as far as can be seen. */
  rulesOf(group) {
    if (this.all[group]?.rules) return this.all[group].rules;
    const added = this.ofKind('rule').flatMap(([, rule]) => (rule.security_group === group ? rule : []));
    return group === 'default' ? [...DEFAULT_RULES, ...added] : added;
  }

  hasOutsideGroup(port) {
    return port.security_groups.some((group) => group !== 'default' && !this.all[group]?.rules);
  }

  isInGroup(address, port, group) {
    const members = this.ofKind('port').filter(([, each]) => each.security_groups.includes(group));
    const pairs = members.flatMap(([, each]) => each.allowed_address_pairs);
    return (
      port.security_groups.includes(group) || pairs.some((pair) => isIn(address, pair.ip_address ?? pair))
    );
  }

  lets(port, direction, peer, address, protocol, number) {
    if (!port.port_security) return true;
    return port.security_groups
      .flatMap((group) => this.rulesOf(group))
      .some((rule) => {
        const { port_range_min: min, port_range_max: max } = rule;
        return (
          rule.direction === direction &&
          rule.ethertype.toLowerCase() === familyOf(address) &&
          (rule.protocol === null || (PROTOCOLS[rule.protocol] ?? rule.protocol) === protocol) &&
          (number === undefined || min === null || (min <= number && number <= max)) &&
          (!rule.remote_ip_prefix || isIn(address, rule.remote_ip_prefix)) &&
          (!rule.remote_group || this.isInGroup(address, peer, rule.remote_group))
        );
      });
  }

  /** Undefined where it takes more than the stack's own routers to tell. */
  hasPath(a, b) {
    const routers = this.ofKind('router').map(([, router]) => router);
    if (
      a.subnet === b.subnet ||
      routers.some(({ subnets }) => [a, b].every(({ subnet }) => subnets.includes(subnet)))
    )
      return true;
    const isPlain =
      [a, b].every(({ subnet }) => this.all[subnet]) && routers.every(({ routes }) => routes.length === 0);
    return isPlain ? false : undefined;
  }

  reaches(from, to, protocol, number) {
    const outcomes = this.portsOf(from).flatMap((source) =>
      this.portsOf(to).flatMap((target) =>
        source.fixed_ips.flatMap((a) =>
          target.fixed_ips
            .filter((b) => familyOf(a.address) === familyOf(b.address))
            .map((b) => {
              const checks = [
                this.hasPath(a, b),
                this.lets(source, 'egress', target, b.address, protocol, number) ||
                  (this.hasOutsideGroup(source) ? undefined : false),
                this.lets(target, 'ingress', source, a.address, protocol, number) ||
                  (this.hasOutsideGroup(target) ? undefined : false),
              ];
              return checks.includes(false) ? 'no' : checks.includes(undefined) ? 'unknown' : 'yes';
            }),
        ),
      ),
    );
    return outcomes.includes('yes') ? 'yes' : outcomes.includes('unknown') ? 'unknown' : 'no';
  }

  /** Each port that a rule names, its neighbours, and a few common ones. */
  probes() {
    const rules = this.ofKind('security_group').flatMap(([, group]) => group.rules);
    const named = rules
      .filter(({ protocol, port_range_min }) => ['tcp', 'udp'].includes(protocol) && port_range_min)
      .flatMap(({ protocol, port_range_min: min, port_range_max: max }) =>
        [min - 1, min, max, max + 1].map((port) => `${protocol}/${port}`),
      );
    return [...new Set(['tcp/22', 'udp/53', 'icmp', ...named])].filter(
      (probe) => !/\/(0|65536)$/.test(probe),
    );
  }

  exposed() {
    const isPublic = (port) =>
      port.floating_ips.length > 0 || port.network === 'public' || this.all[port.network]?.external;
    const ofServers = this.ofKind('server').flatMap(([path]) =>
      this.portsOf(path)
        .filter(isPublic)
        .flatMap((port) => {
          const open = [{ protocol: null, port_range_min: null, port_range_max: null }];
          const rules = port.security_groups
            .flatMap((group) => this.rulesOf(group))
            .filter(
              ({ direction, ethertype, remote_group }) =>
                direction === 'ingress' && ethertype === 'IPv4' && !remote_group,
            );
          return (port.port_security ? rules : open).map((rule) => ({
            path,
            ...rule,
            source: rule.remote_ip_prefix ?? '0.0.0.0/0',
          }));
        }),
    );
    const ofBalancers = this.ofKind('balancer')
      .filter(([, { floating_ips }]) => floating_ips.length > 0)
      .flatMap(([path, { listeners }]) =>
        listeners.map((listener) => {
          const { protocol, protocol_port: port } = this.all[listener];
          return {
            path,
            protocol: protocol === 'UDP' ? 'udp' : 'tcp',
            port_range_min: port,
            port_range_max: port,
            source: '0.0.0.0/0',
          };
        }),
      );
    return [...ofServers, ...ofBalancers].filter(({ source }) => !isPrivate(source));
  }
}

/** Compares every exposure, and every probe between every two servers. `unsure` are those that only the cloud could tell. */
export function compareTraffic(text, launch, resources) {
  const real = new RealStack(resources);
  const stack = Stack.root(read(text).template, launch);
  const model = networkOf(stack);
  const result = { wrong: [], verdicts: 0, exposures: 0, unsure: [] };

  // The cloud's report has no allowed_cidrs, so a balancer's source cannot be compared.
  const lineOf = ({ path, protocol, port_range_min, port_range_max, source }) =>
    [path, protocol, port_range_min, port_range_max, resources[path].kind === 'server' ? source : ''].join(
      ' ',
    );
  const report = reachReport(stack, text);
  const [stated, possible, actual] = [report.exposed, report.possiblyExposed, real.exposed()].map(
    (list) => new Set(list.map(lineOf)),
  );
  for (const line of stated)
    if (actual.has(line)) result.exposures++;
    else result.wrong.push(`not exposed: ${line}`);
  for (const line of actual)
    if (!stated.has(line)) result[possible.has(line) ? 'unsure' : 'wrong'].push(`exposed: ${line}`);

  const servers = real.ofKind('server').map(([path]) => path);
  for (const [from, to] of servers.flatMap((a) => servers.flatMap((b) => (a === b ? [] : [[a, b]]))))
    for (const ports of real.probes()) {
      const [protocol, number] = ports.split('/');
      const expected = real.reaches(from, to, protocol, number && Number(number));
      const { verdict } = ask(model, readQuestion(model, { from, to, ports }));
      const line = `${from} to ${to} on ${ports}: ${verdict}, really ${expected}`;
      if (verdict === expected) result.verdicts++;
      else result[verdict === 'unknown' || expected === 'unknown' ? 'unsure' : 'wrong'].push(line);
    }
  return result;
}
