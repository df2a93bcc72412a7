/** Finds the pools that a wire between a load balancer and some servers could mean. */
import { knownValue, type NetworkModel, type Pool, type Server } from '../../network';
import { backendsIn } from '../../traffic';

export interface PoolOffer {
  readonly pool: string;
  /** The port that its members most likely listen on. */
  readonly port: number | undefined;
}

/** Returns one of each set of like servers at a path, or beneath it, that is not in the pool yet. */
export function serversToJoin(model: NetworkModel, path: string, pool: string): Server[] {
  const members = new Set(
    backendsIn(model).flatMap((backend) => (backend.pool.key === pool ? backend.server.key : [])),
  );
  const isAtPath = (key: string): boolean => `${key}/`.startsWith(`${path}/`);
  const servers = [...model.servers.values()].filter(
    ({ key, typicalKey, isOutside }) =>
      !isOutside && (isAtPath(key) || isAtPath(typicalKey)) && !members.has(key),
  );
  return [...new Map(servers.map((server) => [server.typicalKey, server])).values()];
}

/** `balancing` is the path of a pool or a load balancer, or of the nested template that holds one. */
export function poolOffers(model: NetworkModel, balancing: string, servers: string): PoolOffer[] {
  const isMeant = ({ key, loadBalancer }: Pool): boolean =>
    [key, knownValue(loadBalancer)].some((each) => `${each}/`.startsWith(`${balancing}/`));
  return [...model.pools.values()]
    .filter((pool) => !pool.isOutside && !pool.key.includes(':') && isMeant(pool))
    .filter(({ key }) => serversToJoin(model, servers, key).length > 0)
    .map((pool) => ({ pool: pool.key, port: likelyPort(model, pool) }));
}

function likelyPort(model: NetworkModel, { key, members }: Pool): number | undefined {
  const listener = [...model.listeners.values()].find(({ defaultPool }) => knownValue(defaultPool) === key);
  // A balancer that ends TLS talks plain HTTP to its members.
  const listened = knownValue(listener?.protocol) === 'TERMINATED_HTTPS' ? 80 : knownValue(listener?.port);
  return knownValue(model.poolMembers.get(members.items[0] ?? '')?.port) ?? listened;
}
