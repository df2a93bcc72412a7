import { addressIn } from './addressing';
import { derive, known, knownValue, mapField, NOT_WORKED_OUT, required, unknown } from './fields';
import type { Declared, Linker } from './linker';
import { backLinks, existsWith, keysOf, memoised, onlyItem } from './memoised';
import type { Field, Key, Listener, LoadBalancer, Monitor, Pool, PoolMember } from './model';
import { portsOf } from './servers';

const CIRCULAR = unknown(NOT_WORKED_OUT);

/** A listener names its balancer, or a pool that does. */
export const balancerOfListener: (linker: Linker, listener: Declared<'listener'>) => Field<Key> = memoised(
  CIRCULAR,
  (linker, { declaration: { loadBalancer, defaultPool } }: Declared<'listener'>) => {
    if (loadBalancer.isSet) return linker.needed('load-balancer', loadBalancer);
    return derive(linker.needed('pool', defaultPool), (key) => {
      const pool = linker.thing('pool', key);
      return pool ? balancerOfPool(linker, pool) : CIRCULAR;
    });
  },
);

/** A pool names its balancer, or a listener that does. */
const balancerOfPool = memoised<Declared<'pool'>, Field<Key>>(CIRCULAR, (linker, { declaration }) => {
  if (declaration.loadBalancer.isSet) return linker.needed('load-balancer', declaration.loadBalancer);
  return derive(linker.needed('listener', declaration.listener), (key) => {
    const listener = linker.thing('listener', key);
    return listener ? balancerOfListener(linker, listener) : CIRCULAR;
  });
});

const listenersOf = backLinks((linker) => linker.all('listener'), balancerOfListener);
const poolsOf = backLinks((linker) => linker.all('pool'), balancerOfPool);

const poolsNaming = backLinks(
  (linker) => linker.all('pool'),
  (linker, { declaration }) => linker.reference('listener', declaration.listener),
);

const redirectsOf = backLinks(
  (linker) => linker.all('redirect'),
  (linker, { declaration }) => linker.reference('listener', declaration.listener),
);

const membersOf = backLinks(
  (linker) => linker.all('pool-member'),
  (linker, { declaration }) => linker.reference('pool', declaration.pool),
);

const monitorsOf = backLinks(
  (linker) => linker.all('monitor'),
  (linker, { declaration }) => linker.reference('pool', declaration.pool),
);

export function buildLoadBalancer(linker: Linker, balancer: Declared<'load-balancer'>): LoadBalancer {
  return {
    ...linker.named('load-balancer', balancer),
    port: `${balancer.key}:port0`,
    listeners: keysOf(listenersOf(linker, balancer)),
    pools: keysOf(poolsOf(linker, balancer)),
  };
}

export function defaultPoolOf(linker: Linker, listener: Declared<'listener'>): Field<Key | null> {
  const { defaultPool } = listener.declaration;
  if (defaultPool.isSet && !listener.unseen) return linker.reference('pool', defaultPool);
  return mapField(onlyItem(poolsNaming(linker, listener), existsWith(listener)), (pool) => pool?.key ?? null);
}

export function buildListener(linker: Linker, listener: Declared<'listener'>): Listener {
  const { declaration } = listener;
  const policies = redirectsOf(linker, listener);
  return {
    ...linker.named('listener', listener),
    loadBalancer: balancerOfListener(linker, listener),
    protocol: required(linker.text(declaration.protocol)),
    port: required(linker.number(declaration.port)),
    defaultPool: defaultPoolOf(linker, listener),
    hasPolicies: policies.items.length > 0 || policies.more !== undefined,
    otherPools: linker.keys('pool', { items: policies.items.map((each) => each.declaration.pool) }).items,
    allowedCidrs: linker.list(declaration.allowedCidrs, (cidr) => addressIn(linker, cidr)),
  };
}

export function buildPool(linker: Linker, pool: Declared<'pool'>): Pool {
  return {
    ...linker.named('pool', pool),
    loadBalancer: balancerOfPool(linker, pool),
    protocol: required(linker.text(pool.declaration.protocol)),
    algorithm: required(linker.text(pool.declaration.algorithm)),
    members: keysOf(membersOf(linker, pool)),
    monitor: mapField(
      onlyItem(monitorsOf(linker, pool), existsWith(pool)),
      (monitor) => monitor?.key ?? null,
    ),
  };
}

export function buildPoolMember(linker: Linker, member: Declared<'pool-member'>): PoolMember {
  const { declaration } = member;
  const address = addressIn(linker, declaration.address);
  // LBaaS v1 takes a server's ID for its address.
  const server = linker.thing('server', address.of);
  const [port, ...others] = server ? portsOf(linker, server).items : [];
  return {
    ...linker.named('pool-member', member),
    pool: linker.needed('pool', declaration.pool),
    address: port !== undefined && others.length === 0 ? { ...address, of: port } : address,
    port: required(linker.number(declaration.port)),
    subnet: linker.reference('subnet', declaration.subnet),
    monitorPort: linker.number(declaration.monitorPort),
  };
}

export function buildMonitor(linker: Linker, monitor: Declared<'monitor'>): Monitor {
  const type = required(linker.text(monitor.declaration.type));
  const usesHttp = knownValue(type)?.startsWith('HTTP') === true;
  return {
    ...linker.named('monitor', monitor),
    pool: linker.needed('pool', monitor.declaration.pool),
    type,
    urlPath: derive(type, () =>
      usesHttp ? mapField(linker.text(monitor.declaration.urlPath), (path) => path ?? '/') : known(null),
    ),
  };
}
