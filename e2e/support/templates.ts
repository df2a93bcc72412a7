/** A template with comments and mixed styles, which is short enough for the editor to show whole. */
export const SHOP = `heat_template_version: 2018-08-31
parameters:
  flavor: {type: string, default: m1.small}   # cheap

resources:
  # Customers reach this one.
  web:
    type: OS::Nova::Server
    properties:
      image: debian-12
      flavor: {get_param: flavor}
      networks:
      - port: {get_resource: web_port}

  web_port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: shop_net}

  shop_net:
    type: OS::Neutron::Net

  shop_subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: shop_net}
      cidr: 10.7.0.0/24

  disk:
    type: OS::Cinder::Volume
    properties: {size: 20}
`;

/** The lines of `before` that are not, in order, in `after`. */
export function linesLost(before, after) {
  const rest = after.split('\n');
  return before.split('\n').filter((line) => {
    const index = rest.indexOf(line);
    rest.splice(0, index + 1);
    return index === -1;
  });
}
