heat_template_version: 2021-04-16
description: IPv6, several subnets on a network, and the subnets that Neutron picks.
resources:
  lan: { type: lan.yaml }
  plain:
    type: OS::Neutron::Port
    properties:
      network:
        get_attr: [lan, resource.net]
  asked:
    type: OS::Neutron::Port
    properties:
      network:
        get_attr: [lan, resource.net]
      fixed_ips:
        - { ip_address: "fd00:22:0:0:0:0:0:0050" }
        - { ip_address: 10.22.0.50 }
  bare:
    type: OS::Neutron::Port
    properties:
      network:
        get_attr: [lan, resource.net]
      no_fixed_ips: true
  empty:
    type: OS::Neutron::Port
    properties:
      network:
        get_attr: [lan, resource.wide]
      fixed_ips: []
  second_range:
    type: OS::Neutron::Port
    properties:
      network:
        get_attr: [lan, resource.wide]
      fixed_ips:
        - { ip_address: 10.22.2.9 }
        - { ip_address: 10.22.1.100 }
  host:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - subnet:
            get_attr: [lan, resource.four]
