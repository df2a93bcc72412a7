heat_template_version: 2021-04-16
description: A web server that is a member of a pool

parameters:
  image: { type: string }
  flavor: { type: string }
  key_name: { type: string }
  network: { type: string }
  rules: { type: string }
  pool: { type: string }

resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: { get_param: network }
      security_groups: [{ get_param: rules }]

  server:
    type: OS::Nova::Server
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      key_name: { get_param: key_name }
      networks:
        - port: { get_resource: port }
      user_data_format: RAW
      user_data: |
        #cloud-config
        packages: [nginx]

  member:
    type: OS::Octavia::PoolMember
    properties:
      pool: { get_param: pool }
      protocol_port: 80
      address: { get_attr: [port, fixed_ips, 0, ip_address] }
      subnet: { get_attr: [port, fixed_ips, 0, subnet_id] }
