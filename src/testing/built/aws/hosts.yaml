heat_template_version: 2021-04-16
parameters:
  front: { type: string }
  back: { type: string }
  group: { type: string }
resources:
  interface:
    type: AWS::EC2::NetworkInterface
    properties:
      SubnetId: { get_param: front }
      PrivateIpAddress: 10.28.1.8
      GroupSet:
        - { get_param: group }
  web:
    type: AWS::EC2::Instance
    properties:
      ImageId: cirros
      InstanceType: m1.tiny
      NetworkInterfaces:
        - { get_resource: interface }
      Tags:
        - { Key: role, Value: web }
  store:
    type: AWS::EC2::Instance
    properties:
      ImageId: cirros
      InstanceType: m1.tiny
      KeyName: demo
      SubnetId: { get_param: back }
      SecurityGroupIds:
        - { get_param: group }
  disk:
    type: AWS::EC2::Volume
    properties: { AvailabilityZone: nova, Size: 2 }
    deletion_policy: Delete
  attached:
    type: AWS::EC2::VolumeAttachment
    properties:
      InstanceId: { get_resource: store }
      VolumeId: { get_resource: disk }
      Device: /dev/vdc
