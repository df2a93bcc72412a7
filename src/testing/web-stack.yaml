heat_template_version: 2018-08-31

parameters:
  flavor:
    type: string
    default: m1.small # enough for a test
    constraints:
      - allowed_values: [m1.small, m1.large]
  labels:
    type: comma_delimited_list
    default: ["role=web,front", cheap]
    constraints:
      - length: { min: 1 }
  with_disk: { type: boolean, default: true }
  public_net: { type: string, default: public }

conditions:
  has_disk: { get_param: with_disk }

resources:
  net:
    type: OS::Neutron::Net

  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: { get_resource: net }
      cidr: 10.0.0.0/24

  router:
    type: OS::Neutron::Router
    properties:
      external_gateway_info: { network: { get_param: public_net } }

  uplink:
    type: OS::Neutron::RouterInterface
    properties:
      router: { get_resource: router }
      subnet: { get_resource: subnet }

  secret:
    type: OS::Heat::RandomString

  # The one that serves the site.
  web:
    type: OS::Nova::Server
    depends_on: [secret, web_port]
    properties:
      name: web
      image: debian
      flavor: { get_param: flavor } # resized in March
      tags: { get_param: labels }
      networks:
        - port: { get_resource: web_port }
      metadata:
        stack: { get_param: OS::stack_name }
      user_data:
        str_replace:
          template: { get_file: scripts/boot.sh }
          params:
            $KEY: { get_attr: [secret, value] }
            $DNS: { get_attr: [subnet, dns_nameservers] }

  web_port:
    type: OS::Neutron::Port
    properties:
      network:
        get_resource: net

  web_ip:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: { get_param: public_net }
      port_id: { get_resource: web_port }

  disk:
    type: OS::Cinder::Volume
    condition: has_disk
    properties: { size: 10 }

  mount:
    type: OS::Cinder::VolumeAttachment
    condition: has_disk
    properties:
      instance_uuid: { get_resource: web }
      volume_id: { get_resource: disk }

  done:
    type: OS::Heat::None
    depends_on: [web, mount, net]

outputs:
  address:
    value: { get_attr: [web_ip, floating_ip_address] }
  private:
    value: { get_attr: [web, networks, { get_attr: [net, name] }, 0] }
