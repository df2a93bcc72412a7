heat_template_version: 2021-04-16
description: The defaults of security rules, duplicates, and remotes that are read from attributes.
parameters:
  ports: { type: comma_delimited_list, default: "80,443" }
resources:
  net: { type: "OS::Neutron::Net" }
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: 10.23.0.0/24
  port:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: net }
      fixed_ips:
        - { ip_address: 10.23.0.7 }
      security_groups: [default, ops, rules-named]
    depends_on: named
  named:
    type: OS::Neutron::SecurityGroup
    properties: { name: rules-named }
  repeated:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        repeat:
          for_each:
            <%port%>: { get_param: ports }
          template: { protocol: tcp, port_range_min: <%port%>, port_range_max: <%port%> }
  mixed:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - { protocol: TCP, port_range_min: 22, port_range_max: 22 }
        - { protocol: 6, port_range_min: 22, port_range_max: 22, remote_ip_prefix: 0.0.0.0/0 }
        - { remote_mode: remote_group_id }
        - protocol: udp
          remote_group_id: { get_resource: named }
        - protocol: gre
          remote_mode: remote_group_id
          remote_group_id: { get_resource: named }
          remote_ip_prefix: 10.0.0.0/8
        - { protocol: icmp, port_range_min: 8, port_range_max: 0, remote_ip_prefix: 10.1.2.3/8 }
        - { protocol: icmp, ethertype: IPv6, remote_ip_prefix: "FD00:0:0::/48" }
        - { protocol: icmpv6, ethertype: IPv6 }
        - { protocol: 112 }
        - { protocol: tcp, port_range_min: 1, port_range_max: 65535 }
        - direction: egress
          protocol: udp
          remote_ip_prefix:
            get_attr: [port, subnets, 0, cidr]
        - protocol: sctp
          remote_ip_prefix:
            list_join:
              - /
              - - get_attr: [port, fixed_ips, 0, ip_address]
                - "32"
  extra:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: rule.yaml
        properties:
          group: { get_resource: repeated }
          port: 900%index%
          peer: { get_resource: mixed }
