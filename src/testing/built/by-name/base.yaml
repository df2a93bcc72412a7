heat_template_version: 2021-04-16
parameters: {prefix: {type: string}}
resources:
  net: {type: OS::Neutron::Net, properties: {name: by-name-lan}}
  subnet: {type: OS::Neutron::Subnet, depends_on: net, properties: {name: by-name-range, network: by-name-lan, cidr: 10.29.0.0/24}}
  router: {type: OS::Neutron::Router, properties: {name: by-name-edge, external_gateway_info: {network: public}}}
  link: {type: OS::Neutron::RouterInterface, depends_on: [router, subnet], properties: {router: by-name-edge, subnet: by-name-range}}
  guard: {type: OS::Neutron::SecurityGroup, properties: {name: {str_replace: {template: PREFIX-guard, params: {PREFIX: {get_param: prefix}}}}}}
  spread: {type: OS::Nova::ServerGroup, properties: {policies: [soft-anti-affinity]}}
