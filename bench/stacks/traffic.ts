/** A stack whose servers are each written out, in ten sets that have a security group each and talk to the next. */
const SETS = 10;

export function guardedServers(count: number): string {
  const groups = Array.from(
    { length: SETS },
    (_, set) => `  set_${set}:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: ${9000 + set}
          port_range_max: ${9000 + set}
          remote_mode: remote_group_id
          remote_group_id: {get_resource: ${set === 0 ? 'doors' : `set_${set - 1}`}}
`,
  );
  const servers = Array.from(
    { length: count },
    (_, index) => `  node_${index}:
    type: OS::Nova::Server
    properties:
      image: debian
      flavor: small
      networks: [{${index === 0 ? 'floating_ip: {get_resource: address}, ' : ''}subnet: {get_resource: subnet}}]
      security_groups: [{get_resource: doors}, {get_resource: set_${index % SETS}}]
`,
  );
  return `heat_template_version: 2021-04-16
resources:
  doors:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 80
          port_range_max: 81
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/16}}
  router: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: public}}}
  uplink: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}}
  address: {type: OS::Neutron::FloatingIP, depends_on: uplink, properties: {floating_network: public}}
${groups.join('')}${servers.join('')}`;
}
