heat_template_version: 2021-04-16
description: A bastion, balanced web servers and a database

parameters:
  public_net:
    type: string
    description: Name or ID of the external network
    default: public
  image:
    type: string
    description: A Debian or Ubuntu cloud image
  flavor:
    type: string
    description: Size of each server
    default: m1.small
  key_name:
    type: string
    description: Name of the key pair that may log in
  admin_range:
    type: string
    description: Addresses that may log in to the bastion
    default: 203.0.113.0/24

resources:
  network:
    type: OS::Neutron::Net

  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: network }
      cidr: 10.0.1.0/24
      dns_nameservers: [9.9.9.9]

  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: { get_param: public_net }

  uplink:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: router }
      subnet: { get_resource: subnet }

  bastion_rules:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_ip_prefix: { get_param: admin_range }

  bastion_port:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: network }
      security_groups: [{ get_resource: bastion_rules }]

  bastion:
    type: OS::Nova::Server
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      key_name: { get_param: key_name }
      networks:
        - port: { get_resource: bastion_port }

  bastion_ip:
    type: OS::Neutron::FloatingIP
    depends_on: uplink
    properties:
      floating_network: { get_param: public_net }
      port_id: { get_resource: bastion_port }

  balancer:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: { get_resource: subnet }

  listener:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: { get_resource: balancer }
      protocol: HTTP
      protocol_port: 80

  pool:
    type: OS::Octavia::Pool
    properties:
      listener: { get_resource: listener }
      protocol: HTTP
      lb_algorithm: ROUND_ROBIN

  monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: { get_resource: pool }
      type: HTTP
      delay: 10
      timeout: 5
      max_retries: 3

  balancer_ip:
    type: OS::Neutron::FloatingIP
    depends_on: uplink
    properties:
      floating_network: { get_param: public_net }
      port_id: { get_attr: [balancer, vip_port_id] }

  # The balancer sends from some address of the subnet.
  web_rules:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80
          remote_ip_prefix: { get_attr: [subnet, cidr] }
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_mode: remote_group_id
          remote_group_id: { get_resource: bastion_rules }

  web:
    type: OS::Heat::ResourceGroup
    depends_on: uplink
    properties:
      count: 2
      resource_def:
        type: shop-web.yaml
        properties:
          image: { get_param: image }
          flavor: { get_param: flavor }
          key_name: { get_param: key_name }
          network: { get_resource: network }
          rules: { get_resource: web_rules }
          pool: { get_resource: pool }

  db_rules:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 5432
          port_range_max: 5432
          remote_mode: remote_group_id
          remote_group_id: { get_resource: web_rules }
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_mode: remote_group_id
          remote_group_id: { get_resource: bastion_rules }

  db_port:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: network }
      security_groups: [{ get_resource: db_rules }]

  db:
    type: OS::Nova::Server
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      key_name: { get_param: key_name }
      networks:
        - port: { get_resource: db_port }

  db_volume:
    type: OS::Cinder::Volume
    properties:
      size: 10

  db_mount:
    type: OS::Cinder::VolumeAttachment
    properties:
      volume_id: { get_resource: db_volume }
      instance_uuid: { get_resource: db }

outputs:
  shop_address:
    value: { get_attr: [balancer_ip, floating_ip_address] }
  bastion_address:
    value: { get_attr: [bastion_ip, floating_ip_address] }
