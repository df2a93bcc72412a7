heat_template_version: 2021-04-16
description: Pools that name a balancer or a listener, and members whose addresses are read in different ways.
resources:
  net:
    type: OS::Neutron::Net
    properties: { name: balancers-lan }
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: 10.26.0.0/24
  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info: { network: public }
  link:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: router }
      subnet: { get_resource: subnet }
  balancer:
    type: OS::Octavia::LoadBalancer
    properties:
      name: front
      vip_subnet: { get_resource: subnet }
      vip_address: 10.26.0.5
  ip:
    type: OS::Neutron::FloatingIP
    depends_on: link
    properties:
      floating_network: public
      port_id:
        get_attr: [balancer, vip_port_id]
  shared:
    type: OS::Octavia::Pool
    properties:
      loadbalancer: { get_resource: balancer }
      protocol: HTTP
      lb_algorithm: SOURCE_IP
  http:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: { get_resource: balancer }
      default_pool: { get_resource: shared }
      protocol: HTTP
      protocol_port: "80"
  tcp:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: { get_resource: balancer }
      protocol: TCP
      protocol_port: 22
  idle:
    type: OS::Octavia::Listener
    properties:
      loadbalancer: { get_resource: balancer }
      protocol: TCP
      protocol_port: 23
  own:
    type: OS::Octavia::Pool
    properties:
      listener: { get_resource: tcp }
      protocol: TCP
      lb_algorithm: ROUND_ROBIN
  monitor:
    type: OS::Octavia::HealthMonitor
    properties:
      pool: { get_resource: shared }
      type: HTTP
      delay: 5
      timeout: 3
      max_retries: 2
  farm:
    type: OS::Heat::AutoScalingGroup
    depends_on: subnet
    properties:
      min_size: 2
      max_size: 4
      resource:
        type: member.yaml
        properties:
          pool: { get_resource: shared }
          network: { get_resource: net }
  fixed:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.tiny
      networks:
        - subnet: { get_resource: subnet }
          fixed_ip: 10.26.0.6
  by_name:
    type: OS::Octavia::PoolMember
    properties:
      pool: { get_resource: own }
      protocol_port: 22
      address:
        get_attr: [fixed, networks, balancers-lan, 0]
  by_addresses:
    type: OS::Octavia::PoolMember
    properties:
      pool: { get_resource: own }
      protocol_port: 2222
      subnet:
        get_attr: [balancer, vip_subnet_id]
      address:
        get_attr: [fixed, addresses, balancers-lan, 0, addr]
