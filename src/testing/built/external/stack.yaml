heat_template_version: 2021-04-16
description: Things outside the stack, by name.
resources:
  range:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: 10.32.0.0/24
  net: { type: "OS::Neutron::Net" }
  link:
    type: OS::Neutron::RouterInterface
    properties:
      router: backend-router
      subnet: { get_resource: range }
  opened:
    type: OS::Neutron::SecurityGroupRule
    properties: { security_group: ops, port_range_min: 7, port_range_max: 7 }
  host: { type: host.yaml }
  ip:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_attr: [host, resource.port]
      fixed_ip_address: 10.9.0.78
