heat_template_version: 2015-04-30
description: Hidden property names, RouterGateway, and Nova's floating IPs.
resources:
  lan: { type: parts/lan.yaml }
  port:
    type: OS::Neutron::Port
    properties:
      network_id:
        get_attr: [lan, network]
      fixed_ips:
        - subnet_id:
            get_attr: [lan, subnet]
          ip_address: 10.21.0.9
  first:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      key_name: demo
      networks:
        - port: { get_resource: port }
  second:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      metadata:
        role: second
        size: 3
        tags: [a, b]
        true: true
      networks:
        - fixed_ip: 10.21.0.10
          network:
            get_attr: [lan, network]
  nova_ip:
    type: OS::Nova::FloatingIP
    properties: { pool: public }
  nova_binding:
    type: OS::Nova::FloatingIPAssociation
    properties:
      floating_ip: { get_resource: nova_ip }
      server_id: { get_resource: second }
  ip:
    type: OS::Neutron::FloatingIP
    properties: { floating_network_id: public }
  binding:
    type: OS::Neutron::FloatingIPAssociation
    properties:
      floatingip_id: { get_resource: ip }
      port_id: { get_resource: port }
  spare: { type: "OS::Nova::FloatingIP" }
