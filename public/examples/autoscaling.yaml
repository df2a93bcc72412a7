heat_template_version: 2021-04-16
description: Workers that grow and shrink with their CPU load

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
  max_workers:
    type: number
    description: The group never grows beyond this
    default: 5
    constraints:
      - range: { min: 1, max: 50 }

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

  workers:
    type: OS::Heat::AutoScalingGroup
    depends_on: edge_app
    properties:
      min_size: 1
      max_size: { get_param: max_workers }
      resource:
        type: OS::Nova::Server
        properties:
          image: { get_param: image }
          flavor: { get_param: flavor }
          networks:
            - network: { get_resource: app_net }
          # The alarms find the workers by this tag.
          metadata:
            metering.server_group: { get_param: OS::stack_id }

  scale_out:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: { get_resource: workers }
      adjustment_type: change_in_capacity
      scaling_adjustment: 1
      cooldown: 600

  scale_in:
    type: OS::Heat::ScalingPolicy
    properties:
      auto_scaling_group_id: { get_resource: workers }
      adjustment_type: change_in_capacity
      scaling_adjustment: -1
      cooldown: 600

  # CPU time is counted in nanoseconds for each 300 seconds.
  # Match the granularity to your cloud's archive policy.
  cpu_high:
    type: OS::Aodh::GnocchiAggregationByResourcesAlarm
    properties:
      resource_type: instance
      metric: cpu
      aggregation_method: rate:mean
      granularity: 300
      evaluation_periods: 2
      comparison_operator: gt
      threshold: 240000000000 # 80% of one core
      query:
        str_replace:
          template: '{"=": {"server_group": "STACK"}}'
          params:
            STACK: { get_param: OS::stack_id }
      alarm_actions:
        - str_replace:
            template: trust+URL
            params:
              URL: { get_attr: [scale_out, signal_url] }

  cpu_low:
    type: OS::Aodh::GnocchiAggregationByResourcesAlarm
    properties:
      resource_type: instance
      metric: cpu
      aggregation_method: rate:mean
      granularity: 300
      evaluation_periods: 2
      comparison_operator: lt
      threshold: 60000000000 # 20% of one core
      query:
        str_replace:
          template: '{"=": {"server_group": "STACK"}}'
          params:
            STACK: { get_param: OS::stack_id }
      alarm_actions:
        - str_replace:
            template: trust+URL
            params:
              URL: { get_attr: [scale_in, signal_url] }

outputs:
  size:
    description: How many workers there are now
    value: { get_attr: [workers, current_size] }
