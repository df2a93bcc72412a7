heat_template_version: 2021-04-16
description: AWS's types, as Heat builds them.
resources:
  vpc:
    type: AWS::EC2::VPC
    properties: { CidrBlock: 10.28.0.0/16 }
  front:
    type: AWS::EC2::Subnet
    properties:
      VpcId: { get_resource: vpc }
      CidrBlock: 10.28.1.0/24
  back:
    type: AWS::EC2::Subnet
    properties:
      VpcId: { get_resource: vpc }
      CidrBlock: 10.28.2.0/24
  table:
    type: AWS::EC2::RouteTable
    properties:
      VpcId: { get_resource: vpc }
  moved:
    type: AWS::EC2::SubnetRouteTableAssociation
    properties:
      RouteTableId: { get_resource: table }
      SubnetId: { get_resource: back }
  group:
    type: AWS::EC2::SecurityGroup
    properties:
      GroupDescription: web
      SecurityGroupIngress:
        - { IpProtocol: tcp, FromPort: "80", ToPort: "80", CidrIp: 0.0.0.0/0 }
        - { IpProtocol: icmp, FromPort: "-1", ToPort: "-1", CidrIp: 10.0.0.0/8 }
        - { IpProtocol: udp, CidrIp: 10.0.0.0/8 }
      SecurityGroupEgress:
        - { IpProtocol: tcp, FromPort: "443", ToPort: "443", CidrIp: 0.0.0.0/0 }
  hosts:
    type: hosts.yaml
    properties:
      front: { get_resource: front }
      back: { get_resource: back }
      group: { get_resource: group }
