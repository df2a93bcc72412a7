/** A small project: a root, a group of mapped nodes, and a port one level further down. */
export const NESTED_PROJECT = {
  'stack.yaml': `heat_template_version: 2018-08-31

parameters:
  flavor: {type: string, default: m1.small}
  password: {type: string, hidden: true, default: swordfish}
  uplink: {type: string, default: provider}

resources:
  lan:
    type: OS::Neutron::Net

  workers:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: My::Node
        properties:
          name: worker-%index%
          size: {get_param: flavor}
          token: {get_param: password}
          home: {get_resource: lan}

  gateway:
    type: My::Node
    properties:
      name: gateway
      size: m1.large
      token: none
      home: {get_param: uplink}

outputs:
  addresses:
    value: {get_attr: [workers, address]}
`,
  'env.yaml': `resource_registry:
  My::Node: lib/node.yaml

parameter_defaults:
  image: debian-12
`,
  'lib/node.yaml': `heat_template_version: 2018-08-31

parameters:
  name: {type: string}
  size: {type: string}
  token: {type: string}
  home: {type: string}
  image: {type: string}
  disk: {type: number, default: 10}

resources:
  nic:
    type: nic.yaml
    properties:
      network: {get_param: home}

  server:
    type: OS::Nova::Server
    properties:
      name: {get_param: name}
      image: {get_param: image}
      flavor: {get_param: size}
      admin_pass: {get_param: token}
      networks:
        - port: {get_attr: [nic, id]}

  data:
    type: OS::Cinder::Volume
    properties:
      size: {get_param: disk}

outputs:
  address:
    value: {get_attr: [server, first_address]}
`,
  'lib/nic.yaml': `heat_template_version: 2018-08-31

parameters:
  network: {type: string}

resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: network}

outputs:
  id:
    value: {get_resource: port}
`,
};
