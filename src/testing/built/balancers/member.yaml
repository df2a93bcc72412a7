heat_template_version: 2021-04-16
parameters:
  pool: { type: string }
  network: { type: string }
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - network: { get_param: network }
  member:
    type: OS::Octavia::PoolMember
    properties:
      pool: { get_param: pool }
      protocol_port: 8080
      address:
        get_attr: [server, first_address]
      subnet:
        get_attr:
          - server
          - addresses
          - { get_param: network }
          - 0
          - subnets
          - 0
          - id
