heat_template_version: 2021-04-16
parameters:
  gone: { type: comma_delimited_list, default: "0,3" }
resources:
  plain:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def: { type: OS::Heat::None, properties: { name: "a-%index%" } }
  sparse:
    type: OS::Heat::ResourceGroup
    properties:
      count: "4"
      index_var: _N_
      removal_policies: [{ resource_list: { get_param: gone } }, { resource_list: [4, "01", an-id] }]
      resource_def:
        type: OS::Heat::None
        properties:
          _N_: [_N_, { deep: { list_join: ["", [x, _, N_]] } }, "%index%", 7]
  empty:
    type: OS::Heat::ResourceGroup
    properties: { count: 0, resource_def: { type: OS::Heat::None } }
  least:
    type: OS::Heat::AutoScalingGroup
    properties:
      { min_size: 2, max_size: 5, resource: { type: OS::Heat::None, properties: { name: "%index%" } } }
  desired:
    type: OS::Heat::AutoScalingGroup
    properties:
      {
        min_size: 1,
        max_size: 5,
        desired_capacity: 3,
        resource: { type: OS::Heat::None, properties: { a: 1 } },
      }
  software:
    type: OS::Heat::SoftwareDeploymentGroup
    properties: { servers: { db: id-1, web: id-2 }, config: c, input_values: { n: "%index%" } }
  structured:
    type: OS::Heat::StructuredDeploymentGroup
    properties: { servers: { db: id-1 }, config: c }
