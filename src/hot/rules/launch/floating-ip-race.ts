import { entryOf, itemsOf, type Value } from '../../evaluate';
import { asCall, groupBy } from '../../model';
import { at, isList, type Path, wordOf } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { addressRequestsOf, networkOf, subnetWithId } from '../queries/networks';
import { orderOf } from '../queries/order';
import {
  identityOf,
  isSet,
  oncePerContext,
  resourceWithId,
  roleOf,
  valuesOf,
  withRole,
  writtenFor,
} from '../queries/resources';
import type { Fix, Rule } from '../rule';

/** A property that binds a floating IP, and the subnets or networks on which the address behind it may be. */
interface Binding {
  readonly steps: Path;
  readonly places: readonly (string | undefined)[];
}

export const floatingIpRace: Rule = {
  id: 'floating-ip-race',
  summary: 'A floating IP may be bound before a router connects its subnet.',
  *check(context) {
    for (const binder of withRole(context, 'floating-ip', 'floating-ip-association', 'server')) {
      for (const { steps, places } of bindingsOf(context, binder)) {
        const links = places.flatMap((place) => interfacesByPlace(context).get(place ?? '') ?? []);
        const [link] = links;
        // Most templates have a direct depends_on, and then the whole order of creation need not be worked out.
        const awaited = [at(context.template.data, 'resources', binder.resource, 'depends_on')].flat();
        if (!link || links.some((each) => awaited.includes(each))) continue;
        const order = orderOf(context);
        if (links.some((each) => each === binder.resource || order.waitsFor(binder.resource, each) !== false))
          continue;
        const isSafe = new Set(links).size === 1 && order.waitsFor(link, binder.resource) === false;
        yield {
          severity: 'warning',
          message: `${binder.label} may bind the floating IP before ${link} connects the subnet to its router, and then fails. Add depends_on: ${link}.`,
          path: binder.pathOf(steps),
          fix: isSafe ? addDependency(context, binder.resource, link) : undefined,
        };
      }
    }
  },
};

function bindingsOf(context: RuleContext, binder: CheckedResource): Binding[] {
  const values = valuesOf(binder);
  if (roleOf(binder) === 'server') {
    return itemsOf(values.networks).flatMap((entry, index) =>
      isSet(entryOf(entry, 'floating_ip'))
        ? { steps: ['networks', index, 'floating_ip'], places: placesOfEntry(context, entry) }
        : [],
    );
  }
  const key = values.server_id === undefined ? 'port_id' : 'server_id';
  const target = resourceWithId(context, values[key]) ?? attributeOwner(context, binder, key);
  return target?.builtinType ? [{ steps: [key], places: placesOf(context, target) }] : [];
}

/** The port may also be an attribute of a server or a load balancer. */
function attributeOwner(
  context: RuleContext,
  binder: CheckedResource,
  key: string,
): CheckedResource | undefined {
  const call = asCall(writtenFor(context, binder, [key]), context.template.version);
  return call?.name === 'get_attr' ? context.resources.get(wordOf(at(call.args, 0))) : undefined;
}

function placesOf(context: RuleContext, target: CheckedResource): Binding['places'] {
  const { networks, vip_subnet } = valuesOf(target);
  if (roleOf(target) === 'server') return itemsOf(networks).flatMap((entry) => placesOfEntry(context, entry));
  if (roleOf(target) !== 'port') return [identityOf(vip_subnet)];
  return addressRequestsOf(target).map((request) =>
    isSet(request.subnet) ? identityOf(request.subnet) : networkOf(context, request),
  );
}

function placesOfEntry(context: RuleContext, entry: Value): Binding['places'] {
  const port = resourceWithId(context, entryOf(entry, 'port'));
  if (port && roleOf(port) === 'port') return placesOf(context, port);
  return [identityOf(entryOf(entry, 'subnet')) ?? identityOf(entryOf(entry, 'network'))];
}

/** The router interfaces on each subnet and network. */
const interfacesByPlace = oncePerContext((context) => {
  const entries = withRole(context, 'router-interface').flatMap((link) => {
    const { subnet, port } = valuesOf(link);
    const requests = [resourceWithId(context, port) ?? []].flat().flatMap(addressRequestsOf);
    const places = [
      identityOf(subnet),
      identityOf(valuesOf(subnetWithId(context, subnet)).network),
      ...requests.flatMap((request) => [identityOf(request.subnet), networkOf(context, request)]),
    ];
    return places.map((place) => ({ place, link: link.resource }));
  });
  const groups = groupBy(entries, ({ place }) => place);
  return new Map(Array.from(groups, ([place, found]) => [place, found.map(({ link }) => link)]));
});

function addDependency({ template }: RuleContext, resource: string, link: string): Fix {
  const path = ['resources', resource, 'depends_on'];
  const present = at(template.data, ...path) ?? undefined;
  const change = isList(present)
    ? { path: [...path, present.length], value: link }
    : { path, value: typeof present === 'string' ? [present, link] : link, before: ['properties'] };
  return { label: `Wait for ${link}`, changes: [{ op: 'set', ...change }], risk: 'none' };
}
