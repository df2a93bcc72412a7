/** The fields of Neutron's objects, as attributes give them: directly, under `show`, or inside another object. */
import { type AttributeReader, after, indexIn, own } from '../common/network-part';

/** Adds what all objects have. */
export function withCommonFields(read: AttributeReader): AttributeReader {
  return (path) => {
    const fields = path[0] === 'show' ? path.slice(1) : path;
    const [field] = fields;
    return field === 'id' || field === 'name' ? own(field) : read(fields);
  };
}

export const networkAttribute = withCommonFields(([field, index]) =>
  field === 'subnets' ? after({ to: 'subnet', index: indexIn(index) }, own('id')) : undefined,
);

export const subnetAttribute = withCommonFields(([field]) => {
  if (field === 'network_id') return after({ to: 'network' }, own('id'));
  if (field === 'gateway_ip') return own('gateway');
  return field === 'cidr' ? own('cidr') : undefined;
});

export const portAttribute = withCommonFields(([field, ...rest]) => {
  const index = indexIn(rest[0]);
  switch (field) {
    case 'network_id':
      return after({ to: 'network' }, own('id'));
    case 'network':
      return after({ to: 'network' }, networkAttribute(rest));
    case 'subnets':
      return after({ to: 'subnet', index }, subnetAttribute(rest.slice(1)));
    case 'security_groups':
      return after({ to: 'security-group', index }, own('id'));
    case 'fixed_ips':
      if (rest[1] === 'subnet_id') return after({ to: 'subnet', index }, own('id'));
      return rest[1] === 'ip_address' ? { ...own('address'), index } : undefined;
    default:
      return undefined;
  }
});

export const routerAttribute = withCommonFields(([field, inner]) =>
  field === 'external_gateway_info' && inner === 'network_id'
    ? after({ to: 'network' }, own('id'))
    : undefined,
);

export const floatingIpAttribute = withCommonFields(([field]) => {
  if (field === 'floating_ip_address') return own('address');
  if (field === 'floating_network_id') return after({ to: 'network' }, own('id'));
  if (field === 'fixed_ip_address') return after({ to: 'port' }, own('address'));
  return field === 'port_id' ? after({ to: 'port' }, own('id')) : undefined;
});

export const trunkAttribute = withCommonFields(([field]) =>
  field === 'port_id' ? after({ to: 'port' }, own('id')) : undefined,
);

export const plainAttribute = withCommonFields(() => undefined);
