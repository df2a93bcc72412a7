heat_template_version: 2021-04-16
description: A web server on its own network, open to the world

parameters:
  public_net:
    type: string
    description: Name or ID of the external network
    default: public
  image:
    type: string
    description: A Debian or Ubuntu image with the Heat agents
  flavor:
    type: string
    description: Size of the server
    default: m1.small

resources:
  web:
    type: OS::Nova::Server
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      # Lets the server ask Heat for its deployments.
      user_data_format: SOFTWARE_CONFIG
      networks:
        - port: { get_resource: web_port }

  web_port:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: app_net }
      security_groups:
        - { get_resource: allow_web }

  # The address only binds once the subnet has its router.
  web_ip:
    type: OS::Neutron::FloatingIP
    depends_on: edge_app
    properties:
      floating_network: { get_param: public_net }
      port_id: { get_resource: web_port }

  allow_web:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80
        - protocol: icmp

  app_net:
    type: OS::Neutron::Net

  app_subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: app_net }
      cidr: 10.0.1.0/24
      dns_nameservers: [9.9.9.9]

  edge:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: { get_param: public_net }

  edge_app:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: edge }
      subnet: { get_resource: app_subnet }

  nginx:
    type: OS::Heat::SoftwareConfig
    properties:
      group: script
      config: |
        #!/bin/sh
        set -eu
        apt-get update
        apt-get install -y nginx

  # Runs again when the script changes; the server stays.
  install_web:
    type: OS::Heat::SoftwareDeployment
    properties:
      server: { get_resource: web }
      config: { get_resource: nginx }

outputs:
  url:
    description: Where the site answers
    value:
      make_url:
        scheme: http
        host: { get_attr: [web_ip, floating_ip_address] }
