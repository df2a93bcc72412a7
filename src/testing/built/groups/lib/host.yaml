heat_template_version: 2021-04-16
parameters:
  ports: { type: comma_delimited_list }
  index: { type: number }
  flavors: { type: json }
conditions:
  first:
    equals:
      - { get_param: index }
      - 0
resources:
  server:
    type: OS::Nova::Server
    properties:
      name:
        list_join:
          - "-"
          - - host
            - str_replace:
                template: N
                params:
                  N: { get_param: index }
      image: cirros
      flavor:
        get_param:
          - flavors
          - { get_param: index }
      networks:
        - port:
            get_param:
              - ports
              - { get_param: index }
  disk:
    type: disk.yaml
    condition: first
    properties:
      server: { get_resource: server }
