heat_template_version: 2021-04-16
parameters:
  cidr: { type: string }
  secure: { type: boolean, default: true }
resources:
  net:
    type: OS::Neutron::Net
    properties:
      port_security_enabled: { get_param: secure }
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: { get_param: cidr }
outputs:
  OS::stack_id:
    value:
      get_attr: [subnet, network_id]
  subnet:
    value: { get_resource: subnet }
