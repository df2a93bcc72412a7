import { resourceWithId } from '../../evaluate';
import { betterMonitorTypes, betterPoolProtocols, L7_POLICY } from '../../kinds/request-checks';
import { groupBy } from '../../model';
import {
  identityOf,
  knownValue,
  type Listener,
  type NetworkModel,
  type Placed,
  type Pool,
  type Source,
  sourceOf,
  thingNamedBy,
} from '../../network';
import type { ResourceInstance } from '../../stack';
import type { Path } from '../../syntax';
import { either } from '../../words';
import type { RuleContext } from '../context';
import { addressIn, rangeIn } from '../queries/addresses';
import { areDistinct, builtWithRole, existTogether, labelOf, rivalLabel } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';

export const balancerMismatch = launchRule(
  { id: 'balancer-mismatch', summary: 'The parts of a load balancer do not go together.' },
  function* (context, model) {
    if (model.listeners.size + model.pools.size + model.poolMembers.size + model.monitors.size === 0) return;
    const parts = new BalancerParts(context, model);
    yield* parts.listenerFaults();
    yield* parts.poolFaults();
    yield* parts.memberFaults();
    yield* parts.repeats();
  },
);

/** Checks Octavia's resources. Neutron's old load balancers are in the same model, and had other rules. */
class BalancerParts {
  private readonly instances: ReadonlyMap<string, ResourceInstance>;
  /** The listeners that are sure to have an L7 policy. */
  private readonly withPolicies: ReadonlySet<string | undefined>;

  constructor(
    context: RuleContext,
    private readonly model: NetworkModel,
  ) {
    const built = builtWithRole(
      context,
      'load-balancer',
      'listener',
      'pool',
      'pool-member',
      'health-monitor',
    );
    const policies = builtWithRole(context, 'other').filter(({ type }) => type === L7_POLICY);
    this.withPolicies = new Set(
      policies.map(({ instance }) => resourceWithId(instance.values.listener)?.join('/')),
    );
    this.instances = new Map(built.map(({ resource, instance }) => [resource.key, instance]));
  }

  *listenerFaults(): Iterable<LaunchFault> {
    const { model } = this;
    for (const listener of this.own(model.listeners)) {
      const protocol = knownValue(listener.protocol);
      for (const key of [knownValue(listener.defaultPool) ?? [], listener.otherPools].flat()) {
        const pool = model.pools.get(key);
        if (pool) yield* this.pairFaults(listener, pool);
      }
      if (this.withPolicies.has(listener.key) && protocol && ['TCP', 'UDP', 'HTTPS'].includes(protocol))
        yield {
          source: this.at(listener, ['protocol']),
          message: `A ${protocol} listener cannot read requests, so Octavia refuses its L7 policies. Use HTTP or TERMINATED_HTTPS.`,
        };
      const version = this.ipVersionOf(listener);
      for (const [index, { text }] of listener.allowedCidrs.items.entries()) {
        const range = rangeIn(knownValue(text));
        if (range && version && range.version !== version)
          yield {
            source: this.at(listener, ['allowed_cidrs', index]),
            message: `The load balancer has an IPv${version} address, so Octavia refuses ${range.text}. Remove that range.`,
          };
      }
    }
  }

  private *pairFaults(listener: Listener, pool: Pool): Iterable<LaunchFault> {
    const [front, back] = [knownValue(listener.protocol), knownValue(pool.protocol)];
    const better = front && back && back !== 'TERMINATED_HTTPS' && betterPoolProtocols(front, back);
    if (better)
      yield {
        source: this.at(pool, ['protocol']),
        message: `Octavia refuses a ${back} pool behind the ${front} listener ${labelOf(listener)}. Use ${either(better)}, or change the listener.`,
      };
    const [own, other] = [listener, pool].map(({ loadBalancer }) =>
      thingNamedBy(loadBalancer, this.model.loadBalancers),
    );
    if (own && other && areDistinct(own, other))
      yield {
        source: this.at(pool, ['loadbalancer']),
        message: `${labelOf(pool)} is on ${labelOf(other)}, but its listener ${labelOf(listener)} is on ${labelOf(own)}. Put both on one load balancer.`,
      };
  }

  *poolFaults(): Iterable<LaunchFault> {
    const { model } = this;
    for (const monitor of this.own(model.monitors)) {
      const [protocol, type] = [
        knownValue(thingNamedBy(monitor.pool, model.pools)?.protocol),
        knownValue(monitor.type),
      ];
      const better = protocol && type && betterMonitorTypes(protocol, type);
      if (better)
        yield {
          source: this.at(monitor, ['type']),
          message: `Octavia refuses a ${type} monitor on a ${protocol} pool. Use ${either(better)}.`,
        };
    }
    for (const pool of this.own(model.pools)) {
      const listener = this.instances.get(
        resourceWithId(this.instances.get(pool.key)?.values.listener)?.join('/') ?? '',
      );
      if (listener && resourceWithId(listener.values.default_pool))
        yield {
          source: this.at(pool, ['listener']),
          message: `${listener.name} has a default_pool already, so Octavia refuses this one. Give it only a loadbalancer.`,
        };
      const balancer = thingNamedBy(pool.loadBalancer, this.instances);
      const algorithm = knownValue(pool.algorithm);
      if (!balancer || !algorithm) continue;
      const { provider } = balancer.values;
      const source = this.at(pool, ['lb_algorithm']);
      if (provider === 'ovn' && algorithm !== 'SOURCE_IP_PORT')
        yield { source, message: `The provider ovn refuses ${algorithm}. Use SOURCE_IP_PORT.` };
      if ((provider ?? 'amphora') === 'amphora' && algorithm === 'SOURCE_IP_PORT')
        yield {
          source,
          message: `The provider amphora, which is the usual default, refuses SOURCE_IP_PORT. Use another algorithm, or give ${balancer.name} provider: ovn.`,
        };
    }
  }

  *memberFaults(): Iterable<LaunchFault> {
    for (const member of this.own(this.model.poolMembers)) {
      const pool = thingNamedBy(member.pool, this.model.pools);
      if (!pool || knownValue(pool.protocol) !== 'UDP') continue;
      const [address, version] = [addressIn(knownValue(member.address.text)), this.ipVersionOf(pool)];
      if (address && version && address.version !== version)
        yield {
          source: this.at(member, ['address']),
          message: `The load balancer has an IPv${version} address, and Octavia refuses to mix versions over UDP. Give an IPv${version} address.`,
        };
    }
  }

  *repeats(): Iterable<LaunchFault> {
    const { model } = this;
    yield* this.repeated(
      this.own(model.listeners),
      'protocol_port',
      'This port of the load balancer is also taken by',
      'Choose another port',
      (listener) => {
        const protocol = knownValue(listener.protocol);
        return [knownValue(listener.loadBalancer), knownValue(listener.port), protocol && protocol === 'UDP'];
      },
    );
    yield* this.repeated(
      this.own(model.monitors),
      'pool',
      'The pool also gets a monitor from',
      'Remove one',
      (monitor) => [knownValue(monitor.pool)],
    );
    yield* this.repeated(
      this.own(model.poolMembers),
      'address',
      'This address and port are also added to the pool by',
      'Remove one',
      (member) => [knownValue(member.pool), knownValue(member.port), this.identityIn(member, 'address')],
    );
    yield* this.repeated(
      this.own(model.pools),
      'listener',
      'The listener also gets a default pool from',
      'Give this one only a loadbalancer',
      (pool) => [this.identityIn(pool, 'listener')],
    );
  }

  /** Reports each part that has the same values as an earlier one. A value that is not known equals none. */
  private *repeated<Part extends Placed>(
    parts: readonly Part[],
    property: string,
    cause: string,
    advice: string,
    valuesOf: (part: Part) => readonly unknown[],
  ): Iterable<LaunchFault> {
    const keyOf = (part: Part): string | undefined => {
      const values = valuesOf(part);
      return values.includes(undefined) ? undefined : JSON.stringify(values);
    };
    for (const [first, ...others] of groupBy(parts, keyOf).values())
      for (const part of others)
        if (first && existTogether(first, part))
          yield {
            source: this.at(part, [property]),
            message: `${cause} ${rivalLabel(part, first)}, so Octavia refuses it. ${advice}.`,
          };
  }

  /** Returns the IP version of the address of a part's load balancer. */
  private ipVersionOf({ loadBalancer }: Listener | Pool): number | undefined {
    const { loadBalancers, ports, subnets } = this.model;
    const vip = ports.get(thingNamedBy(loadBalancer, loadBalancers)?.port ?? '');
    return knownValue(thingNamedBy(vip?.fixedIps.items[0]?.subnet, subnets)?.ipVersion);
  }

  private identityIn({ key }: Placed, property: string): string | undefined {
    const value = this.instances.get(key)?.values[property];
    return value === undefined || value === '' ? undefined : identityOf(value);
  }

  private own<Part extends Placed>(parts: ReadonlyMap<string, Part>): Part[] {
    return [...parts.values()].filter(({ key }) => this.instances.has(key));
  }

  private at({ key, source }: Placed, steps: Path): Source {
    const instance = this.instances.get(key);
    return instance ? sourceOf(instance, steps) : source;
  }
}
