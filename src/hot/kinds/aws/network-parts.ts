/** Heat builds AWS's types out of Nova's, Neutron's and Cinder's objects. */
import { isKnown, isValueMap, type Value } from '../../evaluate';
import type { Declaration, RuleDeclaration } from '../common/declarations';
import {
  after,
  type Entries,
  entries,
  type Input,
  joined,
  type NetworkParts,
  OPAQUE,
  own,
} from '../common/network-part';
import {
  automaticInterface,
  groupsForPorts,
  type Interface,
  onlyExternalNetwork,
} from '../nova/network-parts';

function interfacesOf(properties: Input): Entries<Interface> {
  const [given, subnet] = [properties.at('NetworkInterfaces'), properties.at('SubnetId')];
  if (given.isSet) {
    const { items, rest } = given.map((entry, index) =>
      isValueMap(entry.value)
        ? { port: entry.at('NetworkInterfaceId'), position: Number(entry.at('DeviceIndex').value) }
        : { port: entry, position: index },
    );
    const ordered = items.toSorted((a, b) => a.position - b.position);
    return { items: ordered.map(({ port }) => ({ port, declarations: [] })), rest };
  }
  const securityGroups = groupsForPorts(properties.at('SecurityGroups'), properties.at('SecurityGroupIds'));
  if (!subnet.isSet) return entries(automaticInterface(subnet, securityGroups));
  const [suffix, fixedIps] = [
    ':port0',
    entries({ place: subnet, subnet, address: subnet.implied(undefined) }),
  ];
  return entries({
    port: subnet.ownId(suffix),
    declarations: [{ kind: 'port', suffix, place: subnet, fixedIps, securityGroups }],
  });
}

function metadataOf(tags: Input): Input {
  if (!isKnown(tags.value ?? null)) return tags;
  const pairs = tags.map((tag): [string, Value] => [
    String(tag.at('Key').value),
    tag.at('Value').value ?? null,
  ]);
  return tags.derived(Object.fromEntries(pairs.items));
}

function instance(properties: Input): Declaration[] {
  const interfaces = interfacesOf(properties);
  const server = properties.ownId();
  const made = properties.at('BlockDeviceMappings').map((place, index): Declaration[] => {
    const [suffix, disk] = [`:volume${index}`, place.at('Ebs')];
    const gigabytes = disk.at('VolumeSize').or(disk.chosen());
    return [
      { kind: 'volume', suffix, place, gigabytes, copyOf: disk.at('SnapshotId') },
      { kind: 'attachment', place, server, volume: place.ownId(suffix), device: place.at('DeviceName') },
    ];
  });
  const attached = properties
    .at('Volumes')
    .map((place): Declaration[] => [
      { kind: 'attachment', place, server, volume: place.at('VolumeId'), device: place.at('Device') },
    ]);
  const disks = joined(made, attached);
  return [
    {
      kind: 'server',
      flavor: properties.at('InstanceType'),
      image: properties.at('ImageId'),
      keyName: properties.at('KeyName'),
      metadata: metadataOf(properties.at('Tags')),
      ports: { items: interfaces.items.map(({ port }) => port), rest: interfaces.rest },
      moreVolumes: disks.rest,
      userData: properties.at('UserData'),
    },
    ...interfaces.items.flatMap(({ declarations }) => declarations),
    ...disks.items.flat(),
  ];
}

function rules(list: Input, direction: 'ingress' | 'egress'): Entries<RuleDeclaration> {
  return list.map((entry) => {
    const [from, to] = [entry.at('FromPort'), entry.at('ToPort')];
    const port = (given: Input): Input => (Number(given.value) < 0 ? given.implied(null) : given);
    return {
      place: entry,
      direction: entry.implied(direction),
      protocol: entry.at('IpProtocol'),
      portMin: port(from),
      portMax: port(to),
      // Heat drops the range of a rule that has no ports.
      remotePrefix: from.value === undefined && to.value === undefined ? undefined : entry.at('CidrIp'),
      remoteGroup: entry.at('SourceSecurityGroupId').or(entry.at('SourceSecurityGroupName')),
    };
  });
}

/** Other resources give a VPC's routers a gateway as a side effect, depending on the order of creation. */
function router(properties: Input, suffix = ''): Declaration[] {
  return [
    { kind: 'router', suffix },
    { kind: 'gateway', router: properties.ownId(suffix), network: properties.chosen() },
  ];
}

export const AWS_NETWORK: NetworkParts = {
  'AWS::EC2::Instance': {
    declare: instance,
    attribute: ([attribute]) =>
      typeof attribute === 'string' && /^(Private|Public)(Ip|DnsName)$/.test(attribute)
        ? after({ to: 'port-of-first-address' }, own('address'))
        : undefined,
  },
  'AWS::EC2::NetworkInterface': {
    declare(properties) {
      const [subnet, groups] = [properties.at('SubnetId'), properties.at('GroupSet')];
      return [
        {
          kind: 'port',
          fixedIps: entries({ place: subnet, subnet, address: properties.at('PrivateIpAddress') }),
          securityGroups: groups.value === undefined ? undefined : groups.map((group) => group),
        },
      ];
    },
    attribute: ([attribute]) => (attribute === 'PrivateIpAddress' ? own('address') : undefined),
  },
  'AWS::EC2::EIP': {
    declare(properties) {
      const server = properties.at('InstanceId');
      const address: Declaration = { kind: 'floating-ip', network: onlyExternalNetwork(properties) };
      if (!server.isSet) return [address];
      return [address, { kind: 'association', place: server, floatingIp: properties.ownId(), server }];
    },
    attribute: ([attribute]) => (attribute === 'AllocationId' ? own('id') : undefined),
  },
  'AWS::EC2::EIPAssociation': {
    declare: (properties) => [
      {
        kind: 'association',
        floatingIp: properties.at('EIP').or(properties.at('AllocationId')),
        port: properties.at('NetworkInterfaceId'),
        server: properties.at('InstanceId'),
      },
    ],
  },
  'AWS::EC2::VPC': {
    isNetwork: true,
    declare: (properties) => [{ kind: 'network' }, ...router(properties, ':router')],
  },
  'AWS::EC2::RouteTable': { declare: router },
  'AWS::EC2::Subnet': {
    declare: (properties) => [
      { kind: 'subnet', network: properties.at('VpcId'), cidr: properties.at('CidrBlock') },
      { kind: 'interface', router: properties.at('VpcId'), subnet: properties.ownId(), isFallback: true },
    ],
  },
  'AWS::EC2::SubnetRouteTableAssociation': {
    declare: (properties) => [
      { kind: 'interface', router: properties.at('RouteTableId'), subnet: properties.at('SubnetId') },
    ],
  },
  'AWS::EC2::SecurityGroup': {
    declare: (properties) => [
      {
        kind: 'security-group',
        rules: joined(
          rules(properties.at('SecurityGroupIngress'), 'ingress'),
          rules(properties.at('SecurityGroupEgress'), 'egress'),
        ),
      },
    ],
  },
  'AWS::EC2::Volume': {
    declare: (properties) => [
      {
        kind: 'volume',
        gigabytes: properties.at('Size').or(properties.chosen()),
        copyOf: properties.at('SnapshotId'),
      },
    ],
  },
  'AWS::EC2::VolumeAttachment': {
    declare: (properties) => [
      {
        kind: 'attachment',
        server: properties.at('InstanceId'),
        volume: properties.at('VolumeId'),
        device: properties.at('Device'),
      },
    ],
  },
  'AWS::AutoScaling::AutoScalingGroup': OPAQUE,
  'AWS::CloudFormation::Stack': OPAQUE,
  'AWS::ElasticLoadBalancing::LoadBalancer': OPAQUE,
};
