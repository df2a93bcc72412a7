heat_template_version: 2021-04-16
parameters:
  root: { type: string }
resources:
  server:
    type: OS::Nova::Server
    properties:
      flavor: m1.tiny
      networks:
        - { network: backend }
      block_device_mapping_v2:
        - volume_id: { get_param: root }
outputs:
  id:
    value:
      get_attr: [server, show, id]
