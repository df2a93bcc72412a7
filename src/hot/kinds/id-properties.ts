/** The properties that name another thing, and what each must be given. */
import { acceptedTypes, canonicalType, type PropertySchema, propertySchema } from '../catalog';
import { samePath } from '../syntax';
import type { Role } from './common/kind';
import { snakeCase } from './common/placeholders';
import { kindFor, kindOf, nounFor } from './common/registry';

export { UUID } from './common/request-checks';

export interface IdProperty {
  /** Beneath `properties`, without deprecated names. `*` matches every item. */
  readonly path: readonly string[];
  /** A `config` is the ID of one, or else the text itself. */
  readonly wants: 'id' | 'config' | 'address' | 'url';
  /** For an ID, the types whose `get_resource` fits. */
  readonly types: readonly string[];
  /** Heat looks the value up in the cloud when it validates the stack. */
  readonly isLookedUp?: true;
}

/** The slots of these roles take an ID and nothing else. */
const NAMED_BY_ID: readonly Role[] = ['network', 'subnet', 'port', 'floating-ip', 'security-group', 'server'];

const ADDRESS_CONSTRAINTS = ['ip_addr', 'net_cidr', 'ip_or_cidr'];
const SCALING_GROUPS = [
  'OS::Heat::AutoScalingGroup',
  'OS::Heat::InstanceGroup',
  'AWS::AutoScaling::AutoScalingGroup',
];
const CONFIGS: readonly Role[] = ['config', 'cloud-config', 'multipart'];
const ALARM_ACTIONS = ['alarm_actions', 'ok_actions', 'insufficient_data_actions'];

/** What neither a constraint nor a slot tells. */
const FURTHER: Readonly<Record<string, readonly IdProperty[]>> = {
  'OS::Nova::Server': [{ path: ['scheduler_hints', 'group'], wants: 'id', types: ['OS::Nova::ServerGroup'] }],
  'OS::Heat::ScalingPolicy': [{ path: ['auto_scaling_group_id'], wants: 'id', types: SCALING_GROUPS }],
  'OS::Neutron::Subnet': [{ path: ['dns_nameservers', '*'], wants: 'address', types: [] }],
  'OS::Neutron::ExtraRoute': [
    { path: ['destination'], wants: 'address', types: [] },
    { path: ['nexthop'], wants: 'address', types: [] },
  ],
};

const byType = new Map<string, readonly IdProperty[]>();

export function idPropertiesOf(type: string): readonly IdProperty[] {
  const properties = byType.get(type) ?? findIdProperties(canonicalType(type));
  byType.set(type, properties);
  return properties;
}

function findIdProperties(type: string): IdProperty[] {
  const constrained = constrainedIn(propertySchema(type, []), []);
  const { slots = [] } = kindOf(type);
  const configs = slots
    .filter(({ holds }) => holds === 'config')
    .map(
      ({ path }): IdProperty => ({
        path,
        wants: 'config',
        types: CONFIGS.flatMap((role) => kindFor(role).types),
      }),
    );
  const fromSlots = slots
    .filter(
      ({ path, holds }) =>
        NAMED_BY_ID.includes(holds) && !constrained.some((each) => samePath(each.path, path)),
    )
    .map(({ path, holds }): IdProperty => ({ path, wants: 'id', types: kindFor(holds).types }));
  const actions = (type.startsWith('OS::Aodh::') ? ALARM_ACTIONS : []).map(
    (name): IdProperty => ({ path: [name, '*'], wants: 'url', types: [] }),
  );
  return [...constrained, ...fromSlots, ...configs, ...actions, ...(FURTHER[type] ?? [])];
}

function constrainedIn(schema: PropertySchema | undefined, path: readonly string[]): IdProperty[] {
  if (!schema || schema.renamedTo) return [];
  const types = acceptedTypes(schema);
  // A constraint on a list holds for its items.
  const own = schema.type === 'list' ? [...path, '*'] : path;
  if (types.length > 0) return [{ path: own, wants: 'id', types, isLookedUp: true }];
  if (ADDRESS_CONSTRAINTS.includes(schema.custom ?? '')) return [{ path: own, wants: 'address', types }];
  return [
    ...constrainedIn(schema.item, [...path, '*']),
    ...Object.entries(schema.fields ?? {}).flatMap(([name, field]) => constrainedIn(field, [...path, name])),
  ];
}

/** What a resource of a type is called in a sentence, such as "server group". */
export function nounForType(type: string): string {
  const { role } = kindOf(type);
  if (role !== 'other') return nounFor(role);
  return snakeCase(type.replace(/^.*::/, '')).replaceAll('_', ' ').replace(/^qo s/, 'QoS ');
}

/** Of several types that make the same kind of thing, the one with the shortest name says it most plainly. */
export function nounForTypes(types: readonly string[]): string {
  return nounForType(types.toSorted((a, b) => a.length - b.length)[0] ?? '');
}

/** The attribute that gives the URL by which an alarm calls a resource of this type. */
export function alarmUrlAttribute(type: string): string | undefined {
  return canonicalType(type) === 'OS::Heat::ScalingPolicy' ? 'signal_url' : undefined;
}

/** Heat passes these on as they are, without looking a name up, and the service takes only an ID. */
export function takesOnlyId(type: string, name: string): boolean {
  const isServerGroup = type === 'OS::Nova::Server' && name === 'group';
  const isBinding =
    /^OS::Neutron::FloatingIP(Association)?$/.test(type) && ['port_id', 'floatingip_id'].includes(name);
  return isServerGroup || isBinding || (type === 'OS::Cinder::VolumeAttachment' && name === 'instance_uuid');
}

/** Whether a service takes an empty value for this property as no value. */
export function mayBeEmpty(type: string, name: string): boolean {
  return name === 'key_name' || name === 'floating_ip' || !/^OS::(Nova|Neutron|Cinder|Octavia)::/.test(type);
}

/** Properties whose values together no two resources of a type may share. The first is the one to change. */
export const UNIQUE_PROPERTIES: ReadonlyMap<string, readonly [string, ...string[]]> = new Map([
  ['OS::Nova::KeyPair', ['name']],
  ['OS::Nova::Flavor', ['name']],
  ['OS::Cinder::VolumeType', ['name']],
  ['OS::Cinder::VolumeAttachment', ['mountpoint', 'instance_uuid']],
  ['OS::Neutron::FloatingIP', ['floating_ip_address']],
  ['OS::Neutron::Port', ['mac_address', 'network']],
]);
