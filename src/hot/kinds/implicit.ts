import { canonicalType, propertySchema, spellingIn } from '../catalog';
import { Evaluator } from '../evaluate';
import { asCall, type Resource, resourcesNeededBy, type Template } from '../model';
import { at, children, type Data, equal, isList, isMap, type Path } from '../syntax';
import { kindOf } from './registry';
import { resourceOf, resourcesWith } from './topology';

/**
 * What Heat makes a resource wait for although the template does not say so. Heat works this out
 * before anything exists, when it cannot tell new networks, subnets or routers apart. So it waits
 * for more than it needs, and a cycle through such a wait is refused like any other.
 */
export function implicitNeeds(
  template: Template,
  resource: Resource,
  evaluator = new Evaluator(template),
): Resource[] {
  const read = (owner: Resource, ...steps: Path): Data => propertyBeforeCreation(evaluator, owner, steps);
  const subnetsOn = (network: Data): Resource[] =>
    resourcesWith(template, 'subnet').filter((subnet) => equal(read(subnet, 'network'), network));
  const interfacesOf = (router: Data): Resource[] =>
    resourcesWith(template, 'router-interface').filter((link) => equal(read(link, 'router'), router));
  const gatewaysWith = (property: string, value: Data): Resource[] =>
    resourcesWith(template, 'router-gateway').filter((gateway) => equal(read(gateway, property), value));

  /** The interfaces on the subnets in which the ports that it refers to have addresses. */
  const interfacesOfPorts = (subnetsOf: (port: Resource) => Data[]): Resource[] => {
    const subnets = resourcesNeededBy(template, resource.name)
      .flatMap((name) => template.resources.get(name) ?? [])
      .filter(({ type }) => kindOf(type).role === 'port')
      .flatMap(subnetsOf);
    return resourcesWith(template, 'router-interface').filter((link) =>
      subnets.some((subnet) => equal(subnet, read(link, 'subnet'))),
    );
  };
  const eachItem = (owner: Resource, list: string, field: string): Data[] =>
    children(read(owner, list)).map(([index]) => read(owner, list, index, field));

  switch (canonicalType(resource.type ?? '')) {
    case 'OS::Nova::Server': {
      const networks = eachItem(resource, 'networks', 'network');
      return resourcesWith(template, 'subnet').filter((subnet) => {
        const home = read(subnet, 'network');
        return networks.some((network) => !network || !home || equal(network, home));
      });
    }
    case 'OS::Neutron::Port':
      return subnetsOn(read(resource, 'network'));
    case 'OS::Neutron::Router':
      return read(resource, 'external_gateway_info')
        ? subnetsOn(read(resource, 'external_gateway_info', 'network'))
        : [];
    case 'OS::Neutron::RouterGateway':
      return [...interfacesOf(read(resource, 'router_id')), ...subnetsOn(read(resource, 'network'))];
    case 'OS::Neutron::FloatingIP': {
      const network = read(resource, 'floating_network');
      const routers = resourcesWith(template, 'router').filter(
        (router) =>
          read(router, 'external_gateway_info') &&
          equal(read(router, 'external_gateway_info', 'network'), network),
      );
      const interfaces = interfacesOfPorts((port) => {
        const subnets = eachItem(port, 'fixed_ips', 'subnet');
        return subnets.length > 0 ? subnets : [null];
      });
      return [...routers, ...(network ? gatewaysWith('network', network) : []), ...interfaces];
    }
    case 'OS::Neutron::FloatingIPAssociation':
    case 'OS::Neutron::FloatingIPPortForward':
      return interfacesOfPorts((port) => eachItem(port, 'fixed_ips', 'subnet').slice(0, 1));
    case 'OS::Neutron::ExtraRoute': {
      const router = read(resource, 'router_id');
      return [...interfacesOf(router), ...gatewaysWith('router_id', router)];
    }
    case 'OS::Neutron::ExtraRouteSet':
      return interfacesOf(read(resource, 'router'));
    case 'AWS::EC2::VPCGatewayAttachment':
      return [...template.resources.values()].filter(
        (table) =>
          table.type === 'AWS::EC2::RouteTable' && equal(read(table, 'VpcId'), read(resource, 'VpcId')),
      );
    default:
      return [];
  }
}

/** A property, under today's name or an old one. Null stands for anything empty. */
function propertyBeforeCreation(evaluator: Evaluator, { type, body }: Resource, steps: Path): Data {
  let value = at(body, 'properties');
  for (const [depth, step] of steps.entries()) {
    const parent = beforeCreation(evaluator, value);
    const fields = propertySchema(type, steps.slice(0, depth))?.fields;
    value = at(parent, typeof step === 'string' ? spellingIn(parent, fields, step) : step);
  }
  return beforeCreation(evaluator, value) || null;
}

/** Resolves the outermost function. One whose value is unknown stays, and so equals only itself. */
function beforeCreation(evaluator: Evaluator, data: Data | undefined): Data | undefined {
  const { template } = evaluator;
  const call = isMap(data) ? asCall(data, template.version) : undefined;
  if (!call) return data;
  const named = resourceOf(template, data);
  // A Neutron resource has no ID yet. Any other goes by its name until it has one.
  if (named) return canonicalType(named.type ?? '').startsWith('OS::Neutron::') ? null : named.name;
  if (call.name === 'get_attr') return null;
  if (call.name === 'if')
    return beforeCreation(evaluator, at(call.args, evaluator.condition(at(call.args, 0)) === false ? 2 : 1));
  if (call.name.startsWith('list_concat') && isList(call.args))
    return call.args
      .map((part) => beforeCreation(evaluator, part))
      .flatMap((part) => (isList(part) ? part : []));
  return evaluator.value(data) ?? (call.name === 'repeat' ? [at(call.args, 'template') ?? null] : data);
}
