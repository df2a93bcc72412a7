heat_template_version: 2021-04-16
description: Groups that index each other, a chain, and a stack that is given as text.
resources:
  net: { type: "OS::Neutron::Net" }
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: 10.30.0.0/24
  ports:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Neutron::Port
        properties:
          name: port-%index%
          network: { get_resource: net }
          fixed_ips:
            - subnet: { get_resource: subnet }
              ip_address: 10.30.0.1%index%
  hosts:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: lib/host.yaml
        properties:
          ports:
            get_attr: [ports, refs]
          index: "%index%"
  steps:
    type: OS::Heat::ResourceChain
    properties:
      resources: ["Step::Port", "OS::Heat::None", "Step::Port"]
      resource_properties:
        network:
          get_attr: [subnet, network_id]
  inline:
    type: OS::Heat::Stack
    properties:
      parameters:
        network:
          get_attr: [subnet, network_id]
      template:
        "heat_template_version: 2021-04-16\nparameters: {network: {type: string}}\nresources:\n  port: {type: OS::Neutron::Port, properties: {network: {get_param: network}}}\noutputs:\n  port: {value:\
        \ {get_resource: port}}\n"
  last:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - port:
            get_attr: [inline, outputs, port]
