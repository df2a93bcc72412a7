heat_template_version: 2021-04-16
description: Block device mappings of both versions, and attachments.
resources:
  root:
    type: OS::Cinder::Volume
    properties: { size: 1, image: cirros, name: disks-root }
  old_root:
    type: OS::Cinder::Volume
    properties: { size: "1", imageRef: cirros }
  data:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: OS::Cinder::Volume
        properties: { size: 2 }
  copy:
    type: OS::Cinder::Volume
    properties:
      size: 1
      source_volid: { get_resource: old_root }
  first:
    type: OS::Nova::Server
    depends_on: copy
    properties:
      flavor: m1.tiny
      networks:
        - { network: private }
      block_device_mapping:
        - device_name: vda
          volume_id: { get_resource: old_root }
  second:
    type: host.yaml
    properties:
      root: { get_resource: root }
  third:
    type: OS::Nova::Server
    properties:
      flavor: m1.small
      networks:
        - { network: private }
      block_device_mapping_v2:
        - { image: cirros, volume_size: 3, delete_on_termination: true }
        - volume_id:
            get_attr: [data, refs, 0]
          boot_index: -1
        - { image_id: cirros, volume_size: 4, boot_index: -1, delete_on_termination: true }
  attached:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid:
        get_attr: [second, id]
      volume_id:
        get_attr: [data, resource.1]
      mountpoint: /dev/vdq
