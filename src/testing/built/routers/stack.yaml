heat_template_version: 2021-04-16
description: Interfaces by port, extra routes, and a trunk.
resources:
  net: { type: "OS::Neutron::Net" }
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: 10.27.0.0/24
  left:
    type: side.yaml
    properties:
      network:
        get_attr: [subnet, network_id]
      address: 10.27.0.11
      peer: 10.27.0.12
  right:
    type: side.yaml
    properties:
      network:
        get_attr: [subnet, network_id]
      address: 10.27.0.12
      peer: 10.27.0.11
  parent:
    type: OS::Neutron::Port
    properties: { network: private }
  child:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: net }
      fixed_ips:
        - { ip_address: 10.27.0.99 }
  trunk:
    type: OS::Neutron::Trunk
    properties:
      port: { get_resource: parent }
      sub_ports:
        - port: { get_resource: child }
          segmentation_type: vlan
          segmentation_id: 7
  host:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - port:
            get_attr: [trunk, port_id]
