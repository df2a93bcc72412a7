import { takesOnlyId } from '../../kinds/id-properties';
import { groupBy } from '../../model';
import {
  contains,
  knownValue,
  type NetworkModel,
  type Placed,
  type Port,
  type Server,
  type Source,
  sourceOf,
  thingNamedBy,
} from '../../network';
import { at, startsWith } from '../../syntax';
import type { RuleContext } from '../context';
import { addressIn, rangeOf } from '../queries/addresses';
import { builtIn, labelOf } from '../queries/built';
import { idUsesOf, propertyNameOf } from '../queries/id-uses';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { raceBetween } from '../queries/order';
import { identityOf } from '../queries/resources';

const ONE_TEMPLATE = 'Heat adds that wait only within one template';

export const missingWait = launchRule(
  { id: 'missing-wait', summary: 'A resource needs another to exist first, and nothing makes it wait.' },
  function* (context, model) {
    for (const port of model.ports.values()) {
      yield* subnetWait(context, model, port);
      yield* groupWaits(context, model, port);
    }
    yield* nameWaits(context);
    yield* trunkWaits(context, model);
    yield* routeWaits(context, model);
  },
);

function areSiblings({ resource: a }: Source, { resource: b }: Source): boolean {
  return a.length === b.length && a.every((name, depth) => depth === a.length - 1 || name === b[depth]);
}

/** A port that names only its network needs a subnet on it. */
function subnetWait(context: RuleContext, model: NetworkModel, port: Port): LaunchFault[] {
  const network = thingNamedBy(port.network, model.networks);
  if (!network || network.isOutside || port.isOutside || port.fixedIps.items.length === 0) return [];
  const used = port.fixedIps.items.flatMap(({ subnet }) => knownValue(subnet) ?? network.subnets.items);
  const subnets = used.flatMap((key) => model.subnets.get(key) ?? []);
  const [first] = subnets;
  if (!first || subnets.some(({ source, isOutside }) => isOutside || areSiblings(source, port.source)))
    return [];
  return raceBetween(
    context,
    port.source,
    subnets.map(({ source }) => source),
    `${labelOf(port)} does not wait for the subnet ${labelOf(first)}, since ${ONE_TEMPLATE}. So it may be created before the subnet, or still be there when that is deleted.`,
  );
}

/** A name, unlike an ID, makes no dependency. */
function groupWaits(context: RuleContext, model: NetworkModel, port: Port): LaunchFault[] {
  if (port.hasImplicitGroup) return [];
  return port.securityGroups.items.flatMap(({ key, source }) => {
    const group = model.securityGroups.get(key);
    if (!group || group.isOutside || group.name.state === 'unknown') return [];
    const cause = `${labelOf(port)} gives only the name of ${labelOf(group)}, so it may be created before that group.`;
    return raceBetween(context, source, [group.source], cause);
  });
}

/** Heat looks up most other names as soon as it validates the template that gives them. */
function* nameWaits(context: RuleContext): Iterable<LaunchFault> {
  const built = builtIn(context);
  const byName = groupBy(built, ({ instance }) => identityOf(instance.values.name));
  const namedTypes = new Set([...byName.values()].flat().map(({ type }) => type));
  for (const { instance, resource, type } of byName.size > 0 ? built : []) {
    for (const use of idUsesOf(instance)) {
      const { property, value, steps } = use;
      if (!property.isLookedUp || !property.types.some((each) => namedTypes.has(each))) continue;
      const namesakes = byName.get(identityOf(value) ?? '');
      const named = namesakes?.find((other) => property.types.includes(other.type));
      if (!named || named.instance === instance || named.resource.mayNotExist) continue;
      if (takesOnlyId(type, propertyNameOf(use))) continue;
      const source = sourceOf(instance, steps);
      const { evaluator, template } = instance.stack;
      // A name that is read from its resource is not there until that is.
      if (evaluator.readsResource(at(template.data, ...source.path))) continue;
      const cause = `${labelOf(resource)} gives only the name of ${labelOf(named.resource)}`;
      if (startsWith(named.instance.path, instance.path.slice(0, -1)))
        yield {
          source,
          message: `${cause}, which Heat looks up before it creates anything, so no depends_on helps. Use get_resource.`,
        };
      else yield* raceBetween(context, source, [named.resource.source], `${cause}, which may not exist yet.`);
    }
  }
}

/** With Open vSwitch, Neutron neither makes nor deletes a trunk while a server has its port. */
function* trunkWaits(context: RuleContext, model: NetworkModel): Iterable<LaunchFault> {
  for (const trunk of model.trunks.values()) {
    const port = thingNamedBy(trunk.parent, model.ports);
    const server = thingNamedBy(port?.device, model.servers);
    if (!port || !server || server.isOutside || trunk.isOutside) continue;
    const cause = `${labelOf(server)} may take ${labelOf(port)} before ${labelOf(trunk)} does, and with Open vSwitch Neutron makes no trunk on a port that is in use.`;
    yield* raceBetween(context, entryOf(context, server, port), [trunk.source], cause);
  }
}

/** Where a server names one of its ports. */
function entryOf({ top }: RuleContext, server: Server, port: Placed): Source {
  const instance = top.find(server.source.resource);
  return instance
    ? sourceOf(instance, ['networks', server.ports.items.indexOf(port.key), 'port'])
    : server.source;
}

/** Neutron takes a route only once the router is on the subnet of its next hop. */
function* routeWaits(context: RuleContext, model: NetworkModel): Iterable<LaunchFault> {
  for (const router of model.routers.values()) {
    for (const { nextHop, source } of router.routes.items) {
      const address = addressIn(knownValue(nextHop.text));
      const behind = model.ports
        .get(nextHop.of ?? '')
        ?.fixedIps.items.map(({ subnet }) => knownValue(subnet));
      const links = router.interfaces.items.filter(({ subnet }) => {
        const range = address && rangeOf(context, thingNamedBy(subnet, model.subnets));
        return range ? contains(range, address) : subnet.state === 'known' && behind?.includes(subnet.value);
      });
      const cause = `This route may be added before ${labelOf(router)} is on the subnet of its next hop, since ${ONE_TEMPLATE}.`;
      yield* raceBetween(
        context,
        source,
        links.map((link) => link.source),
        cause,
      );
    }
  }
}
