/** Finds how a template's balancers, listeners, pools, members and monitors belong together. */

import { evaluatorOf } from '../../evaluate';
import type { Resource, Template } from '../../model';
import { at, type Data, wordOf } from '../../syntax';
import { isPlaceholderValue } from '../common/recipe';
import { namedAs } from '../common/slots';
import { namedResources, ref, referrersOf, resourcesWith, sameThing } from '../common/topology';

/** A property as it is written, unless it is absent or a placeholder. */
export function chosenValue(template: Template, resource: Resource, property: string): Data | undefined {
  const value = at(resource.body, 'properties', property) ?? undefined;
  return value === undefined || isPlaceholderValue(template, value) ? undefined : value;
}

/** A property's value as text, which is empty if the value is unknown or secret. */
export function knownWord(template: Template, resource: Resource | undefined, property: string): string {
  const evaluator = evaluatorOf(template);
  const written = at(resource?.body, 'properties', property);
  return evaluator.secrets.isIn(written) ? '' : wordOf(evaluator.value(written));
}

/** The listeners whose default pool this is. Either of the two may name the other. */
export function listenersOf(template: Template, pool: Resource): Resource[] {
  return [
    ...namedResources(template, pool, 'listener'),
    ...referrersOf(template, 'listener', 'pool', ref(pool)),
  ];
}

export function hasDefaultPool(template: Template, listener: Resource): boolean {
  return (
    namedAs(template, listener, 'pool').length > 0 ||
    referrersOf(template, 'pool', 'listener', ref(listener)).length > 0
  );
}

/** The value that names a pool's balancer, in the pool itself or in one of its listeners. */
export function balancerOf(template: Template, pool: Resource): Data | undefined {
  return [pool, ...listenersOf(template, pool)]
    .map((resource) => chosenValue(template, resource, 'loadbalancer'))
    .find((value) => value !== undefined);
}

export function poolsOf(template: Template, balancer: Data): Resource[] {
  return resourcesWith(template, 'pool').filter((pool) =>
    sameThing(template, balancerOf(template, pool), balancer),
  );
}

export function membersOf(template: Template, pool: Resource): Resource[] {
  return referrersOf(template, 'pool-member', 'pool', ref(pool));
}

export function monitorOf(template: Template, pool: Resource): Resource | undefined {
  return referrersOf(template, 'health-monitor', 'pool', ref(pool))[0];
}

/** The port for a pool's next member: that of its other members, or else that of its listener. */
export function memberPortFor(template: Template, pool: Resource | undefined): Data {
  if (!pool) return 80;
  // Behind a listener that ends TLS, the members speak plain HTTP on another port.
  const listeners = listenersOf(template, pool).filter(
    (listener) => knownWord(template, listener, 'protocol') !== 'TERMINATED_HTTPS',
  );
  const port = [...membersOf(template, pool), ...listeners]
    .map((resource) => chosenValue(template, resource, 'protocol_port'))
    .find((value) => value !== undefined);
  return port ?? (knownWord(template, pool, 'protocol') === 'HTTPS' ? 443 : 80);
}
