heat_template_version: 2021-04-16
description: Two web servers behind an Octavia load balancer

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

resources:
  edge:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: { get_param: public_net }

  app_net:
    type: OS::Neutron::Net

  app_subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: app_net }
      cidr: 10.0.1.0/24
      dns_nameservers: [9.9.9.9]

  edge_app:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: edge }
      subnet: { get_resource: app_subnet }

  # Only the load balancer, on this subnet, may come in.
  allow_http:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80
          remote_ip_prefix: { get_attr: [app_subnet, cidr] }

  nginx:
    type: OS::Heat::CloudConfig
    properties:
      cloud_config:
        packages: [nginx]

  # The servers wait for the router to fetch their packages.
  web_a:
    type: OS::Nova::Server
    depends_on: edge_app
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      networks:
        - port: { get_resource: port_a }
      user_data_format: RAW
      user_data: { get_resource: nginx }

  port_a:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: app_net }
      security_groups:
        - { get_resource: allow_http }

  member_a:
    type: OS::Octavia::PoolMember
    properties:
      pool: { get_resource: pool }
      address: { get_attr: [port_a, fixed_ips, 0, ip_address] }
      protocol_port: 80

  web_b:
    type: OS::Nova::Server
    depends_on: edge_app
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      networks:
        - port: { get_resource: port_b }
      user_data_format: RAW
      user_data: { get_resource: nginx }

  port_b:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: app_net }
      security_groups:
        - { get_resource: allow_http }

  member_b:
    type: OS::Octavia::PoolMember
    properties:
      pool: { get_resource: pool }
      address: { get_attr: [port_b, fixed_ips, 0, ip_address] }
      protocol_port: 80

  balancer:
    type: OS::Octavia::LoadBalancer
    properties:
      vip_subnet: { get_resource: app_subnet }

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

  # Takes a member out of the pool after three failed checks.
  health_check:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: { get_resource: pool }
      type: HTTP
      delay: 10
      timeout: 5
      max_retries: 3

  # Heat cannot see that this needs the router, so we say so.
  public_ip:
    type: OS::Neutron::FloatingIP
    depends_on: edge_app
    properties:
      floating_network: { get_param: public_net }
      port_id: { get_attr: [balancer, vip_port_id] }

outputs:
  url:
    description: Where the site answers
    value:
      make_url:
        scheme: http
        host: { get_attr: [public_ip, floating_ip_address] }
