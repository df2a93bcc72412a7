heat_template_version: 2021-04-16
parameters:
  prefix: { type: string }
  spread: { type: string }
  network: { type: string }
  guard: { type: string }
resources:
  host:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      security_groups:
        - list_join:
            - "-"
            - - { get_param: prefix }
              - guard
        - default
      networks:
        - { network: by-name-lan }
        - { network: backend }
      scheduler_hints:
        group: { get_param: spread }
  ip:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: public
      port_id:
        get_attr: [host, addresses, by-name-lan, 0, port]
  port:
    type: OS::Neutron::Port
    properties:
      network: { get_param: network }
      fixed_ips:
        - { subnet: by-name-range }
  beside:
    type: OS::Neutron::Port
    properties:
      network:
        get_attr: [port, network_id]
      fixed_ips:
        - subnet:
            get_attr: [port, fixed_ips, 0, subnet_id]
      security_groups:
        - { get_param: guard }
      allowed_address_pairs:
        - ip_address:
            get_attr: [port, fixed_ips, 0, ip_address]
        - { ip_address: 10.29.0.128/25 }
