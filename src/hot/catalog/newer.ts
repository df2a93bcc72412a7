/** What Heat has gained since the release that the catalog describes. A template may use these. */
import type { Data, Path } from '../syntax';

const NEWER_TYPES = [
  'OS::Aodh::PrometheusAlarm',
  'OS::Octavia::AvailabilityZone',
  'OS::Octavia::AvailabilityZoneProfile',
];

/** Paths leave out list indexes. An entry with `=` is a new value for an old property. */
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

/** With a value, whether that value is what is new. */
export function isNewerProperty(type: string, path: Path, value?: Data): boolean {
  const name = path.filter((step) => typeof step === 'string').join('.');
  const sought = value === undefined ? name : `${name}=${typeof value === 'string' ? value : ''}`;
  return Object.hasOwn(NEWER_PROPERTIES, type) && NEWER_PROPERTIES[type]?.includes(sought) === true;
}
