/** The catalog has the type of a whole attribute. This file adds what lies inside those that templates often pick from. */

import { canonicalType, typeSchema } from '../catalog';
import { at, type Data, type DataMap } from '../syntax';

/** A layout is a sample value: a list's one item stands for all its items, and the key `*` for any key. */
const TEXT = 'text';
const RECORD: DataMap = { '*': TEXT };
const ADDRESSES: DataMap = { '*': [{ addr: TEXT, port: TEXT }] };
const SUBNET: DataMap = { allocation_pools: [RECORD], host_routes: [RECORD], dns_nameservers: [TEXT] };

const LAYOUTS: DataMap = {
  'OS::Nova::Server': {
    networks: { '*': [TEXT] },
    addresses: ADDRESSES,
    show: { addresses: ADDRESSES, flavor: {}, metadata: RECORD },
  },
  'OS::Neutron::Port': {
    fixed_ips: [RECORD],
    allowed_address_pairs: [RECORD],
    security_groups: [TEXT],
    subnets: [{ ...SUBNET, cidr: TEXT }],
    show: { fixed_ips: [RECORD] },
  },
  'OS::Neutron::Subnet': { ...SUBNET, show: SUBNET },
  'OS::Neutron::Net': { subnets: [TEXT] },
  'OS::Neutron::Pool': { vip: { id: TEXT, address: TEXT, port_id: TEXT, subnet_id: TEXT } },
  'OS::Neutron::Router': { external_gateway_info: { external_fixed_ips: [RECORD] } },
};

const BY_TYPE: DataMap = { list: [], map: {}, string: TEXT };

/** A sample of what an attribute holds. Undefined if not even the attribute's own type is known. */
export function attributeLayout(type: string, attribute: string): Data | undefined {
  const { attributes = {} } = typeSchema(type) ?? {};
  const declared = Object.hasOwn(attributes, attribute) ? attributes[attribute]?.type : undefined;
  return at(LAYOUTS, canonicalType(type), attribute) ?? at(BY_TYPE, declared ?? '');
}

/** Whether a type's `value` attribute repeats its `value` property, converted as its `type` property says. */
export function repeatsItsValue(type: string | undefined): boolean {
  return type === 'OS::Heat::Value';
}
