/** What a resource takes from a project's quotas. */
import { entryOf, isValueList, isValueMap, itemsOf, Unknown, type Value, type ValueMap } from '../evaluate';
import { kindOf } from './common/registry';

/** The properties that hold a flavor or size are named, so that the caller can tell whether those are secret. */
export type QuotaUse =
  | { readonly kind: 'server'; readonly property: string; readonly flavor: Value | undefined }
  | { readonly kind: 'volume'; readonly property: string; readonly gigabytes: Value | undefined }
  | { readonly kind: 'port' | 'server-port' | 'floating-ip' }
  /** A property that decides the resource's further usage is not known. */
  | { readonly kind: 'unsettled'; readonly property: string }
  /** The resource starts servers or stacks that the template does not show. */
  | { readonly kind: 'opaque' };

const OPAQUE = [
  'AWS::AutoScaling::AutoScalingGroup',
  'AWS::CloudFormation::Stack',
  'OS::Heat::InstanceGroup',
  'OS::Heat::Stack',
  'OS::Magnum::Cluster',
  'OS::Sahara::Cluster',
  'OS::Senlin::Cluster',
  'OS::Senlin::Node',
];

export function usesOf(type: string, values: ValueMap | Unknown): QuotaUse[] {
  const read = (name: string): Value | undefined =>
    values instanceof Unknown ? values : entryOf(values, name);
  const server = (property: string): QuotaUse => ({ kind: 'server', property, flavor: read(property) });
  const volume = (property: string): QuotaUse => ({ kind: 'volume', property, gigabytes: read(property) });
  const { role } = kindOf(type);
  if (role === 'server')
    return [
      server('flavor'),
      ...forEntries(read, 'networks', portFor),
      ...forEntries(read, 'block_device_mapping', volumeFor),
      ...forEntries(read, 'block_device_mapping_v2', volumeFor),
    ];
  if (type === 'AWS::EC2::Instance') return [server('InstanceType')];
  if (role === 'volume') return [volume('size')];
  if (type === 'AWS::EC2::Volume') return [volume('Size')];
  if (role === 'port' || type === 'AWS::EC2::NetworkInterface') return [{ kind: 'port' }];
  if (role === 'floating-ip' || type === 'AWS::EC2::EIP') return [{ kind: 'floating-ip' }];
  return OPAQUE.includes(type) ? [{ kind: 'opaque' }] : [];
}

function forEntries(
  read: (name: string) => Value | undefined,
  property: string,
  use: (entry: ValueMap, property: string) => QuotaUse[],
): QuotaUse[] {
  const entries = read(property);
  const unsettled: QuotaUse[] = [{ kind: 'unsettled', property }];
  if (entries !== undefined && !isValueList(entries)) return unsettled;
  return itemsOf(entries).flatMap((entry) => (isValueMap(entry) ? use(entry, property) : unsettled));
}

function portFor({ port, allocate_network }: ValueMap): QuotaUse[] {
  return port || allocate_network === 'none' ? [] : [{ kind: 'server-port' }];
}

/** Nova makes a volume from an image or snapshot, and only attaches one that is named. */
function volumeFor({ image, snapshot_id, volume_size }: ValueMap, property: string): QuotaUse[] {
  return image || snapshot_id ? [{ kind: 'volume', property, gigabytes: volume_size }] : [];
}
