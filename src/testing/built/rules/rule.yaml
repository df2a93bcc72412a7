heat_template_version: 2021-04-16
parameters:
  group: { type: string }
  port: { type: number }
  peer: { type: string }
resources:
  inward:
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group: { get_param: group }
      port_range_min: { get_param: port }
      port_range_max: { get_param: port }
      remote_group: { get_param: peer }
  outward:
    type: OS::Neutron::SecurityGroupRule
    properties:
      security_group: { get_param: group }
      direction: egress
      protocol: udp
      port_range_min: { get_param: port }
      port_range_max: { get_param: port }
