/** Projects of many files, and of many nested stacks. */
import { HEADER } from './shapes';

export interface Project {
  /** The texts by path. The root template is `ROOT`. */
  readonly files: Readonly<Record<string, string>>;
  /** A nested template to type in, and the name of its server. */
  readonly nested: { readonly path: string; readonly server: string };
}

export const ROOT = 'stack.yaml';

/** The network in the root template, which every view draws. */
export const PROJECT_NETWORK = 'backbone';

const SERVICES_PER_TIER = 25;

const PASSED_PARAMETERS = `parameters:
  backbone: {type: string}
  firewall: {type: string}
  name: {type: string}
`;

/** Four resources, which is the median of real templates. */
function serviceTemplate(index: number): string {
  return `${HEADER}${PASSED_PARAMETERS}resources:
  node_${index}:
    type: OS::Nova::Server
    properties:
      flavor: m1.small
      image: debian-12
      user_data_format: SOFTWARE_CONFIG
      name: {get_param: name}
      networks:
        - port: {get_resource: port}
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: backbone}
      security_groups: [{get_param: firewall}]
  data:
    type: OS::Cinder::Volume
    properties:
      size: 20
  mount:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid: {get_resource: node_${index}}
      volume_id: {get_resource: data}
outputs:
  address:
    value: {get_attr: [port, fixed_ips, 0, ip_address]}
`;
}

/** A nested template's type and properties, on one line. `getter` is the function that gives the network and group. */
function use(file: string, name: string, getter: 'get_resource' | 'get_param'): string {
  return `{type: ${file}, properties: {backbone: {${getter}: backbone}, firewall: {${getter}: firewall}, name: "${name}"}}`;
}

function rootTemplate(resources: readonly string[]): string {
  return `${HEADER}resources:
  backbone:
    type: OS::Neutron::Net
  range:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: backbone}
      cidr: 10.0.0.0/16
  firewall:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 443, port_range_max: 443}
${resources.join('\n')}
`;
}

/** Exactly `size` files, all in use: a root, tiers beneath it, and a file for each service of a tier. */
export function manyFiles(size: number): Project {
  const tierCount = Math.ceil(size / SERVICES_PER_TIER);
  const services = Array.from({ length: size - 1 - tierCount }, (_, index) => index);
  const files: Record<string, string> = {};
  for (const index of services) files[`service_${index}.yaml`] = serviceTemplate(index);
  const tiers = Array.from({ length: tierCount }, (_, tier) => {
    const resources = services
      .filter((index) => index % tierCount === tier)
      .map(
        (index) => `  service_${index}: ${use(`service_${index}.yaml`, `service-${index}`, 'get_param')}\n`,
      );
    files[`tier_${tier}.yaml`] = `${HEADER}${PASSED_PARAMETERS}resources:\n${resources.join('')}`;
    return `  tier_${tier}: ${use(`tier_${tier}.yaml`, `tier-${tier}`, 'get_resource')}`;
  });
  const middle = services.length >> 1;
  return {
    files: { [ROOT]: rootTemplate(tiers), ...files },
    nested: { path: `service_${middle}.yaml`, server: `node_${middle}` },
  };
}

/** One group of `size` nested stacks. Each is passed its index, so no two have the same values. */
export function largeGroup(size: number): Project {
  const group = `  workers:
    type: OS::Heat::ResourceGroup
    properties:
      count: ${size}
      resource_def: ${use('worker.yaml', 'worker-%index%', 'get_resource')}`;
  return {
    files: { [ROOT]: rootTemplate([group]), 'worker.yaml': serviceTemplate(0) },
    nested: { path: 'worker.yaml', server: 'node_0' },
  };
}
