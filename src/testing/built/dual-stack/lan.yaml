heat_template_version: 2021-04-16
resources:
  net: { type: "OS::Neutron::Net" }
  four:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: 10.22.0.0/24
      gateway_ip: 10.22.0.100
      dns_nameservers: [9.9.9.9, 1.1.1.1]
  six:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      ip_version: 6
      cidr: fd00:22:0:0::/64
  slaac:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      ip_version: 6
      cidr: fd00:23::/64
      ipv6_address_mode: slaac
      ipv6_ra_mode: slaac
  wide: { type: "OS::Neutron::Net" }
  one:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: wide }
      cidr: 10.22.1.0/24
      gateway_ip: null
      allocation_pools:
        - { start: 10.22.1.200, end: 10.22.1.210 }
        - { start: 10.22.1.20, end: 10.22.1.30 }
        - { start: 10.22.1.3, end: 10.22.1.9 }
      host_routes:
        - { destination: 10.9.0.0/16, nexthop: 10.22.1.2 }
        - { destination: 10.10.0.0/16, nexthop: 10.22.1.1 }
  two:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: wide }
      cidr: 10.22.2.0/28
      gateway_ip: ""
      enable_dhcp: "false"
  odd: { type: "OS::Neutron::Net" }
  no_pools:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: odd }
      cidr: 10.22.3.0/24
      allocation_pools: []
  by_specs:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: odd }
      cidr: 10.22.4.0/30
      value_specs: { gateway_ip: null }
