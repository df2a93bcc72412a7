/** What has to be known of a type before its resources can move to another stack, or be multiplied. */

import { canonicalType, typeSchema, type ValueType } from '../catalog';
import { type Resource, resourceNamedBy, type Template } from '../model';
import { at, children, type Data, type DataList, isScalar, type Path, wordOf } from '../syntax';
import type { Role } from './common/kind';
import { kindOf } from './common/registry';

/** The properties whose values Heat looks up among the resources of the same stack. */
const SIBLING_PROPERTIES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    'OS::Heat::WaitCondition': ['handle'],
    'OS::Heat::ScalingPolicy': ['auto_scaling_group_id'],
    'OS::Heat::InstanceGroup': ['LaunchConfigurationName', 'LoadBalancerNames'],
    'OS::Heat::AccessPolicy': ['AllowedResources'],
    'AWS::CloudFormation::WaitCondition': ['Handle'],
    'AWS::AutoScaling::ScalingPolicy': ['AutoScalingGroupName'],
    'AWS::AutoScaling::AutoScalingGroup': ['LaunchConfigurationName', 'LoadBalancerNames'],
    'AWS::IAM::AccessKey': ['UserName'],
    'AWS::IAM::User': ['Policies'],
  }),
);

/** The resources that must stay in the same stack as this one. */
export function siblingsNeededBy(template: Template, { type = '', body }: Resource): string[] {
  return (SIBLING_PROPERTIES.get(canonicalType(type)) ?? [])
    .map((property) => at(body, 'properties', property))
    .flatMap((value) => [value, ...children(value).map(([, item]) => item)])
    .flatMap((value) => resourceNamedBy(template, value) ?? (typeof value === 'string' ? value : []))
    .filter((name) => template.resources.has(name));
}

/** The keys inside Nova's and Neutron's attributes that hold text. */
const TEXT_KEYS: readonly Data[] = ['ip_address', 'subnet_id', 'addr', 'port', 'cidr', 'gateway_ip', 'id'];

/** The type of what `get_attr` gives for an attribute and its path; undefined if that cannot be told. */
export function attributeType(type: string | undefined, steps: DataList): ValueType | undefined {
  const [attribute, ...path] = steps;
  const attributes = typeSchema(type)?.attributes;
  if (attribute === undefined) return 'map';
  if (typeof attribute !== 'string' || !attributes || !Object.hasOwn(attributes, attribute)) return undefined;
  const { role } = kindOf(type);
  if (role === 'server' && (attribute === 'first_address' || (attribute === 'networks' && path.length === 2)))
    return 'string';
  if (path.length === 0) return attributes[attribute]?.type;
  return (role === 'server' || role === 'port') && TEXT_KEYS.includes(path.at(-1) ?? null)
    ? 'string'
    : undefined;
}

/** Whether an attribute would give a secret away if it were shown among a stack's parameters. */
export function isSecretAttribute(type: string | undefined, attribute: Data | undefined): boolean {
  return (
    type === 'OS::Heat::RandomString' ||
    /password|secret|private_key|token|curl_cli|payload|(alarm|signal)_?url/i.test(wordOf(attribute))
  );
}

/** The paths, beneath `properties`, of addresses that no two resources can share. */
const ADDRESSES: Partial<Record<Role, readonly (readonly string[])[]>> = {
  server: [['networks', '*', 'fixed_ip']],
  port: [['fixed_ips', '*', 'ip_address'], ['mac_address']],
  'floating-ip': [['floating_ip_address']],
};

/** Where a resource asks for an address that a copy of it could not have too. */
export function ownAddresses({ type, body, path }: Resource): Path[] {
  const find = (data: Data | undefined, [step, ...rest]: readonly string[], above: Path): Path[] => {
    if (step === undefined) return data === undefined || (isScalar(data) && !data) ? [] : [above];
    return children(data)
      .filter(([key]) => step === '*' || key === step)
      .flatMap(([key, child]) => find(child, rest, [...above, key]));
  };
  return (ADDRESSES[kindOf(type).role] ?? []).flatMap((steps) =>
    find(at(body, 'properties'), steps, [...path, 'properties']),
  );
}
