import { entryOf, itemsOf, type Value } from '../../evaluate';
import { asCall, groupBy } from '../../model';
import { at, isList, type Path, wordOf } from '../../syntax';
import type { Fix, Rule } from '../rule';
import type { Instance, Subject } from '../subject';
import { networkOf, plugsOf, subnetWithId } from './survey/networks';
import { orderOf } from './survey/order';
import {
  identityOf,
  isSet,
  oncePerSubject,
  resourceWithId,
  roleOf,
  valuesOf,
  withRole,
  writtenFor,
} from './survey/resources';

/** A property that binds a floating IP, and the subnets or networks on which the address behind it may be. */
interface Binding {
  readonly steps: Path;
  readonly places: readonly (string | undefined)[];
}

export const floatingIpRace: Rule = {
  id: 'floating-ip-race',
  summary: 'A floating IP may be bound before a router connects its subnet.',
  *check(subject) {
    for (const binder of withRole(subject, 'floating-ip', 'floating-ip-association', 'server')) {
      for (const { steps, places } of bindingsOf(subject, binder)) {
        const links = places.flatMap((place) => interfacesByPlace(subject).get(place ?? '') ?? []);
        const [link] = links;
        // Most templates say so outright, which saves working out the whole order.
        const awaited = [at(subject.template.data, 'resources', binder.resource, 'depends_on')].flat();
        if (!link || links.some((each) => awaited.includes(each))) continue;
        const order = orderOf(subject);
        if (links.some((each) => each === binder.resource || order.waitsFor(binder.resource, each) !== false))
          continue;
        const isSafe = new Set(links).size === 1 && order.waitsFor(link, binder.resource) === false;
        yield {
          severity: 'warning',
          message: `${binder.label} may bind the floating IP before ${link} connects the subnet to its router, and then fails. Add depends_on: ${link}.`,
          path: binder.pathOf(steps),
          fix: isSafe ? addDependency(subject, binder.resource, link) : undefined,
        };
      }
    }
  },
};

function bindingsOf(subject: Subject, binder: Instance): Binding[] {
  const values = valuesOf(binder);
  if (roleOf(binder) === 'server') {
    return itemsOf(values.networks).flatMap((entry, index) =>
      isSet(entryOf(entry, 'floating_ip'))
        ? { steps: ['networks', index, 'floating_ip'], places: placesOfEntry(subject, entry) }
        : [],
    );
  }
  const key = values.server_id === undefined ? 'port_id' : 'server_id';
  const target = resourceWithId(subject, values[key]) ?? attributeOwner(subject, binder, key);
  return target?.builtinType ? [{ steps: [key], places: placesOf(subject, target) }] : [];
}

/** The port may also be an attribute of a server or a load balancer. */
function attributeOwner(subject: Subject, binder: Instance, key: string): Instance | undefined {
  const call = asCall(writtenFor(subject, binder, [key]), subject.template.version);
  return call?.name === 'get_attr' ? subject.resources.get(wordOf(at(call.args, 0))) : undefined;
}

function placesOf(subject: Subject, target: Instance): Binding['places'] {
  const { networks, vip_subnet } = valuesOf(target);
  if (roleOf(target) === 'server') return itemsOf(networks).flatMap((entry) => placesOfEntry(subject, entry));
  if (roleOf(target) !== 'port') return [identityOf(vip_subnet)];
  return plugsOf(target).map((plug) =>
    isSet(plug.subnet) ? identityOf(plug.subnet) : networkOf(subject, plug),
  );
}

function placesOfEntry(subject: Subject, entry: Value): Binding['places'] {
  const port = resourceWithId(subject, entryOf(entry, 'port'));
  if (port && roleOf(port) === 'port') return placesOf(subject, port);
  return [identityOf(entryOf(entry, 'subnet')) ?? identityOf(entryOf(entry, 'network'))];
}

/** The router interfaces on each subnet and network. */
const interfacesByPlace = oncePerSubject((subject) => {
  const entries = withRole(subject, 'router-interface').flatMap((link) => {
    const { subnet, port } = valuesOf(link);
    const plugs = [resourceWithId(subject, port) ?? []].flat().flatMap(plugsOf);
    const places = [
      identityOf(subnet),
      identityOf(valuesOf(subnetWithId(subject, subnet)).network),
      ...plugs.flatMap((plug) => [identityOf(plug.subnet), networkOf(subject, plug)]),
    ];
    return places.map((place) => ({ place, link: link.resource }));
  });
  const groups = groupBy(entries, ({ place }) => place);
  return new Map(Array.from(groups, ([place, found]) => [place, found.map(({ link }) => link)]));
});

function addDependency({ template }: Subject, resource: string, link: string): Fix {
  const path = ['resources', resource, 'depends_on'];
  const present = at(template.data, ...path) ?? undefined;
  const change = isList(present)
    ? { path: [...path, present.length], value: link }
    : { path, value: typeof present === 'string' ? [present, link] : link, before: ['properties'] };
  return { label: `Wait for ${link}`, changes: [{ op: 'set', ...change }], risk: 'none' };
}
