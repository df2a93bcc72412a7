heat_template_version: 2015-04-30
resources:
  net: { type: "OS::Neutron::Net" }
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network_id: { get_resource: net }
      cidr: 10.21.0.0/24
  router: { type: "OS::Neutron::Router" }
  gateway:
    type: OS::Neutron::RouterGateway
    properties:
      router_id: { get_resource: router }
      network_id: public
  link:
    type: OS::Neutron::RouterInterface
    properties:
      router_id: { get_resource: router }
      subnet_id: { get_resource: subnet }
outputs:
  network:
    value:
      get_attr: [subnet, network_id]
  subnet:
    value: { get_resource: subnet }
