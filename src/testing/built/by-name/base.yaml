heat_template_version: 2021-04-16
parameters:
  prefix: { type: string }
resources:
  net:
    type: OS::Neutron::Net
    properties: { name: by-name-lan }
  subnet:
    type: OS::Neutron::Subnet
    properties:
      name: by-name-range
      network: { get_resource: net }
      cidr: 10.29.0.0/24
  router:
    type: OS::Neutron::Router
    properties:
      name: by-name-edge
      external_gateway_info: { network: public }
  link:
    type: OS::Neutron::RouterInterface
    properties:
      router:
        get_attr: [router, name]
      subnet:
        get_attr: [subnet, name]
  guard:
    type: OS::Neutron::SecurityGroup
    properties:
      name:
        str_replace:
          template: PREFIX-guard
          params:
            PREFIX: { get_param: prefix }
  spread:
    type: OS::Nova::ServerGroup
    properties:
      policies: [soft-anti-affinity]
