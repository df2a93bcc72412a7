heat_template_version: 2021-04-16
description: Every way to write a server's networks, and port security.
resources:
  a:
    type: lan.yaml
    properties: { cidr: 10.24.1.0/24 }
  b:
    type: lan.yaml
    properties: { cidr: 10.24.2.0/24 }
  open:
    type: lan.yaml
    properties: { cidr: 10.24.3.0/24, secure: false }
  group: { type: "OS::Neutron::SecurityGroup" }
  ip:
    type: OS::Neutron::FloatingIP
    properties: { floating_network: public }
  crossed:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      security_groups:
        - { get_resource: group }
      networks:
        - network: { get_resource: b }
          fixed_ip: 10.24.2.11
        - network: { get_resource: a }
        - subnet:
            get_attr: [b, subnet]
          fixed_ip: 10.24.2.12
        - subnet: private-subnet
          floating_ip: { get_resource: ip }
  unguarded:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network: { get_resource: open }
        - subnet:
            get_attr: [a, subnet]
        - network: { get_resource: b }
  alone:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - { allocate_network: none }
  no_groups:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: a }
      security_groups: []
  null_groups:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: a }
      security_groups: null
  guarded:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: open }
      port_security_enabled: true
  by_specs:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: a }
      value_specs: { port_security_enabled: false }
