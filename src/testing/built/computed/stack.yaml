heat_template_version: 2021-04-16
description: Lists that functions build around IDs.
parameters:
  extra_groups: { type: comma_delimited_list, default: ops }
  public: { type: boolean, default: false }
conditions:
  public: { get_param: public }
resources:
  nets:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: lan.yaml
        properties: { cidr: 10.31.%index%.0/24 }
  group: { type: "OS::Neutron::SecurityGroup" }
  ids:
    type: OS::Heat::Value
    properties:
      type: json
      value:
        map_merge:
          - { group: none }
          - group: { get_resource: group }
  host:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      security_groups:
        list_concat_unique:
          - - get_attr: [ids, value, group]
          - { get_param: extra_groups }
          - [ops]
      networks:
        repeat:
          for_each:
            NET:
              get_attr: [nets, network]
          template: { network: NET }
  port:
    type: OS::Neutron::Port
    properties:
      network:
        yaql:
          expression: coalesce($.data, [null]).last()
          data:
            get_attr: [nets, network]
      security_groups:
        str_split:
          - ","
          - list_join:
              - ","
              - - { get_resource: group }
                - default
      allowed_address_pairs:
        if:
          - public
          - - { ip_address: 0.0.0.0/0 }
          - []
  ip:
    type: OS::Neutron::FloatingIP
    condition: public
    properties:
      floating_network: public
      port_id: { get_resource: port }
