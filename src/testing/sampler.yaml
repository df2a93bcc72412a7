# A valid template that uses many of the language's parts, for mutating.
heat_template_version: 2021-04-16
parameter_groups:
  - { label: Size, parameters: [size, names] }
parameters:
  size:
    type: number
    default: 2
    constraints: [{ range: { min: 1, max: 9 } }, { modulo: { step: 2, offset: 0 } }]
  mode:
    type: string
    default: test
    constraints: [{ allowed_values: [test, live] }, { allowed_pattern: "[a-z]+" }, { length: { min: 2 } }]
  cidr: { type: string, default: 10.0.0.0/24, constraints: [{ custom_constraint: net_cidr }] }
  names: { type: comma_delimited_list, default: "a,b" }
  labels: { type: json, default: { team: web } }
  public: { type: boolean, default: true }
conditions:
  live: { equals: [{ get_param: mode }, live] }
  open: { and: [{ not: live }, { get_param: public }] }
resources:
  net: { type: OS::Neutron::Net }
  subnet:
    type: OS::Neutron::Subnet
    properties: { network: { get_resource: net }, cidr: { get_param: cidr } }
  port:
    type: OS::Neutron::Port
    condition: open
    properties: { network_id: { get_resource: net }, fixed_ips: [{ subnet: { get_resource: subnet } }] }
  spare: { type: OS::Cinder::Volume, condition: live, deletion_policy: Snapshot, properties: { size: 1 } }
  box:
    type: OS::Nova::Server
    depends_on: [subnet, spare]
    metadata: { net: { get_attr: [net, name] } }
    properties:
      image: debian
      flavor: small
      name: { list_join: ["-", { get_param: names }] }
      metadata: { map_merge: [{ get_param: labels }, { mode: { get_param: mode } }] }
      networks: [{ if: [open, { port: { get_resource: port } }, { network: private }] }]
      tags: { repeat: { for_each: { "%n%": { get_param: names } }, template: "tag-%n%" } }
      user_data_format: SOFTWARE_CONFIG
      user_data:
        { str_replace: { template: "echo $ip", params: { $ip: { get_attr: [subnet, gateway_ip] } } } }
  setup: { type: OS::Heat::SoftwareDeployment, properties: { server: { get_resource: box } } }
  keys:
    type: OS::Heat::ResourceGroup
    update_policy: { batch_create: { max_batch_size: 1 } }
    properties:
      count: { get_param: size }
      resource_def: { type: OS::Heat::RandomString, properties: { length: 8, salt: "%index%" } }
  pool:
    type: OS::Heat::AutoScalingGroup
    properties:
      min_size: 1
      max_size: { get_param: size }
      resource: { type: OS::Heat::Value, properties: { value: { get_attr: [keys, value] } } }
outputs:
  url: { value: { make_url: { scheme: http, host: { get_attr: [box, name] }, port: 80 } } }
  values: { value: { get_attr: [pool, outputs_list, value] } }
  disk: { condition: live, value: { get_attr: [spare, size] } }
