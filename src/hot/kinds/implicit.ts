import type { Resource, Template } from '../model';
import { kindOf } from './registry';
import { namedAs } from './slots';
import { interfacesOn, namedResources, naming, subnetsOfPort, subnetsOn } from './topology';

/**
 * What Heat makes a resource wait for although the template does not say so. Only the waits with a
 * reason are listed: before creation Heat cannot tell new networks apart, and adds more.
 */
export function implicitNeeds(template: Template, resource: Resource): Resource[] {
  const networks = namedAs(template, resource, 'network');
  const subnets = (): Resource[] => networks.flatMap((network) => subnetsOn(template, network));
  const interfaces = (): Resource[] =>
    namedResources(template, resource, 'port')
      .flatMap((port) => subnetsOfPort(template, port))
      .flatMap((subnet) => interfacesOn(template, subnet));

  switch (kindOf(resource.type).role) {
    case 'server':
    case 'port':
    case 'router':
      return subnets();
    case 'router-gateway':
      return [
        ...subnets(),
        ...naming(template, 'router-interface', 'router', namedAs(template, resource, 'router')[0]),
      ];
    case 'floating-ip':
      return [
        ...naming(template, 'router', 'network', networks[0]),
        ...naming(template, 'router-gateway', 'network', networks[0]),
        ...interfaces(),
      ];
    case 'floating-ip-association':
      return interfaces();
    default:
      return [];
  }
}
