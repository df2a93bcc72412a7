/** The types and properties that Heat has gained since the catalog's release. Templates may use them. */
import type { Data, Path } from '../syntax';

const NEWER_TYPES = [
  'OS::Aodh::PrometheusAlarm',
  'OS::Octavia::AvailabilityZone',
  'OS::Octavia::AvailabilityZoneProfile',
];

/** Property paths leave out list indexes. An entry with `=` is a new value for an existing property. */
const NEWER_PROPERTIES: Readonly<Record<string, readonly string[]>> = {
  'OS::Designate::RecordSet': ['type=CAA', 'type=CERT', 'type=NAPTR'],
  'OS::Designate::Zone': ['attributes'],
  'OS::Neutron::ProviderNet': ['tenant_id'],
  'OS::Neutron::Router': ['tenant_id'],
  'OS::Neutron::SecurityGroup': ['stateful', 'rules.description'],
  'OS::Nova::Server': ['block_device_mapping_v2.volume_type'],
};

export function isNewerType(type: string): boolean {
  return NEWER_TYPES.includes(type);
}

/** Whether a property is newer than the catalog or, if a value is given, whether that value is. */
export function isNewerProperty(type: string, path: Path, value?: Data): boolean {
  const name = path.filter((step) => typeof step === 'string').join('.');
  const sought = value === undefined ? name : `${name}=${typeof value === 'string' ? value : ''}`;
  return Object.hasOwn(NEWER_PROPERTIES, type) && NEWER_PROPERTIES[type]?.includes(sought) === true;
}
