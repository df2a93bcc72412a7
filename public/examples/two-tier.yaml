heat_template_version: 2021-04-16
description: A web server, and a database that only it can reach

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
    description: Size of both servers
    default: m1.small
  key_name:
    type: string
    description: Key pair that may log in
  admin_cidr:
    type: string
    description: Addresses that may reach SSH
    constraints:
      - custom_constraint: net_cidr
  stage:
    type: string
    description: Only production gets a volume for backups
    default: production
    constraints:
      - allowed_values: [test, production]

conditions:
  is_production:
    equals: [{ get_param: stage }, production]

resources:
  # Joins the two networks, and lets both fetch packages.
  edge:
    type: OS::Neutron::Router
    properties:
      external_gateway_info:
        network: { get_param: public_net }

  web_net:
    type: OS::Neutron::Net

  web_subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: web_net }
      cidr: 10.0.1.0/24
      dns_nameservers: [9.9.9.9]

  edge_web:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: edge }
      subnet: { get_resource: web_subnet }

  allow_web:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_ip_prefix: { get_param: admin_cidr }
        - protocol: tcp
          port_range_min: 80
          port_range_max: 80

  web_port:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: web_net }
      security_groups:
        - { get_resource: allow_web }

  web_ip:
    type: OS::Neutron::FloatingIP
    depends_on: edge_web
    properties:
      floating_network: { get_param: public_net }
      port_id: { get_resource: web_port }

  # Waits for the router, since it installs packages on boot.
  web:
    type: OS::Nova::Server
    depends_on: edge_web
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      key_name: { get_param: key_name }
      networks:
        - port: { get_resource: web_port }
      user_data_format: RAW
      user_data: |
        #cloud-config
        packages: [nginx, postgresql-client]

  db_net:
    type: OS::Neutron::Net

  db_subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: db_net }
      cidr: 10.0.2.0/24
      dns_nameservers: [9.9.9.9]

  edge_db:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: edge }
      subnet: { get_resource: db_subnet }

  # Admits the members of allow_web, and nobody else.
  allow_db:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 22
          port_range_max: 22
          remote_mode: remote_group_id
          remote_group_id: { get_resource: allow_web }
        - protocol: tcp
          port_range_min: 5432
          port_range_max: 5432
          remote_mode: remote_group_id
          remote_group_id: { get_resource: allow_web }

  db_port:
    type: OS::Neutron::Port
    properties:
      network: { get_resource: db_net }
      security_groups:
        - { get_resource: allow_db }

  db:
    type: OS::Nova::Server
    depends_on: edge_db
    properties:
      image: { get_param: image }
      flavor: { get_param: flavor }
      key_name: { get_param: key_name }
      networks:
        - port: { get_resource: db_port }
      user_data_format: RAW
      user_data: |
        #!/bin/sh
        set -eu
        apt-get update
        apt-get install -y postgresql
        pg_conftool set listen_addresses '*'
        echo 'host all all 10.0.1.0/24 scram-sha-256' |
          tee -a /etc/postgresql/*/main/pg_hba.conf
        systemctl restart postgresql

  # Outlives the stack.
  backups:
    type: OS::Cinder::Volume
    condition: is_production
    deletion_policy: Retain
    properties:
      size: 50

  db_backups:
    type: OS::Cinder::VolumeAttachment
    condition: is_production
    properties:
      instance_uuid: { get_resource: db }
      volume_id: { get_resource: backups }

outputs:
  web_address:
    description: Public address of the web server
    value: { get_attr: [web_ip, floating_ip_address] }
  db_address:
    description: Private address of the database
    value: { get_attr: [db_port, fixed_ips, 0, ip_address] }
