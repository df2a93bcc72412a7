/** Adds load balancers, and puts servers behind them. A refusal is returned for the caller to show. */
import { addBalancer, type BalancerRequest, type JoinRequest, joinPool } from '../../hot/edits';
import { networkOf, WHILE_TYPING } from '../../hot/network';
import type { Refusal } from '../../hot/syntax';
import type { Point } from '../../layout';
import { drawnTopStack } from './drop-plans';
import { commitStackEdit } from './stack-edit';

export function addLoadBalancer(request: BalancerRequest, at: Point): Refusal | undefined {
  return commitStackEdit((top, text) => addBalancer(top, text, request), at);
}

export function putInPool(request: JoinRequest): Refusal | undefined {
  return commitStackEdit((top, text) => joinPool(top, text, request));
}

/** Returns the names of the root's resources that are servers, or hold some. */
export function pathsWithServers(): string[] {
  const top = drawnTopStack();
  const servers = top ? [...networkOf(top, WHILE_TYPING).servers.values()] : [];
  return [
    ...new Set(servers.flatMap(({ isOutside, source }) => (isOutside ? [] : source.resource.slice(0, 1)))),
  ];
}
