heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: backend
      fixed_ips:
        - { subnet: backend-subnet, ip_address: 10.9.0.78 }
        - { ip_address: 10.9.0.77 }
      security_groups: [ops]
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - port: { get_resource: port }
        - { subnet: backend-subnet }
