/** What Heat has gained and lost since the catalog's release. Templates may use what it has gained. */
import type { Data, Path } from '../syntax';

const NEWER_TYPES = [
  'OS::Aodh::PrometheusAlarm',
  'OS::Octavia::AvailabilityZone',
  'OS::Octavia::AvailabilityZoneProfile',
];

export const NEWER_CONSTRAINTS = [
  'json_string',
  'octavia.availabilityzone',
  'octavia.availabilityzoneprofile',
];

const NEWLY_INERT = /^OS::(?:(?:Senlin|Sahara|Monasca|Vitrage)::|Glance::Image$)/;

/** Property paths leave out list indexes. An entry with `=` is a new value for an existing property. */
const NEWER_PROPERTIES: Readonly<Record<string, readonly string[]>> = {
  'OS::Designate::RecordSet': ['type=CAA', 'type=CERT', 'type=NAPTR'],
  'OS::Designate::Zone': ['attributes'],
  'OS::Neutron::ProviderNet': ['tenant_id'],
  'OS::Neutron::RBACPolicy': [
    'object_type=security_group',
    'object_type=address_scope',
    'object_type=subnetpool',
  ],
  'OS::Neutron::Router': ['tenant_id'],
  'OS::Neutron::SecurityGroup': ['stateful', 'rules.description'],
  'OS::Nova::Server': ['block_device_mapping_v2.volume_type', 'block_device_mapping_v2.disk_bus=sata'],
};

export function isNewerType(type: string): boolean {
  return NEWER_TYPES.includes(type);
}

/** Whether today's Heat creates nothing for a type that still works in the catalog's release. */
export function isNewlyInert(type: string): boolean {
  return NEWLY_INERT.test(type);
}

/** Whether a property is newer than the catalog or, if a value is given, whether that value is. */
export function isNewerProperty(type: string, path: Path, value?: Data): boolean {
  const name = path.filter((step) => typeof step === 'string').join('.');
  const sought = value === undefined ? name : `${name}=${typeof value === 'string' ? value : ''}`;
  return Object.hasOwn(NEWER_PROPERTIES, type) && NEWER_PROPERTIES[type]?.includes(sought) === true;
}
