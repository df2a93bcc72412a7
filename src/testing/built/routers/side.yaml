heat_template_version: 2021-04-16
parameters:
  network: { type: string }
  address: { type: string }
  peer: { type: string }
resources:
  router: { type: "OS::Neutron::Router" }
  port:
    type: OS::Neutron::Port
    properties:
      network: { get_param: network }
      fixed_ips:
        - ip_address: { get_param: address }
  link:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: router }
      port: { get_resource: port }
  route:
    type: OS::Neutron::ExtraRoute
    depends_on: link
    properties:
      router_id: { get_resource: router }
      destination: 10.50.0.0/16
      nexthop: { get_param: peer }
outputs:
  router:
    value: { get_resource: router }
