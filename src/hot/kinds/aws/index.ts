import {
  atLeastOne,
  atMostOne,
  each,
  exactlyOne,
  needs,
  onlyWhen,
  ordered,
  refuse,
  within,
} from '../common/checks';
import type { Service } from '../common/kind';
import { anyOf, losesOnDelete, REPLACED, replacedIf } from '../common/updates';
import { launchConfiguration, sizes } from '../heat/checks';
import { closedStack, INSTANCE_GROUP } from '../heat/updates';
import { AWS_NETWORK } from './network-parts';

const AWS_DISKS = each(
  'BlockDeviceMappings',
  refuse(undefined, 'Set Ebs with a SnapshotId.', (disk) => !disk.part('Ebs').filled('SnapshotId')),
);

export const AWS: Service = {
  checks: {
    'AWS::EC2::Instance': [
      atMostOne('filled', 'NetworkInterfaces', 'SecurityGroups'),
      atMostOne('filled', 'NetworkInterfaces', 'SecurityGroupIds'),
      AWS_DISKS,
    ],
    'AWS::AutoScaling::LaunchConfiguration': [
      AWS_DISKS,
      refuse(
        undefined,
        'Set ImageId and InstanceType, or else InstanceId.',
        (config) =>
          !config.filled('InstanceId') && !(config.filled('ImageId') && config.filled('InstanceType')),
      ),
    ],
    'AWS::EC2::EIPAssociation': [
      exactlyOne('filled', 'EIP', 'AllocationId'),
      needs('filled', 'EIP', 'InstanceId'),
      atLeastOne('filled', 'InstanceId', 'NetworkInterfaceId'),
    ],
    'AWS::ElasticLoadBalancing::LoadBalancer': [within('HealthCheck', ordered('Timeout', 'Interval'))],
    'AWS::AutoScaling::AutoScalingGroup': [
      ...sizes('MinSize', 'DesiredCapacity', 'MaxSize'),
      refuse('MinSize', 'MinSize cannot be negative.', (group) => group.number('MinSize') < 0),
      refuse(
        'VPCZoneIdentifier',
        'Heat supports only one subnet here.',
        (group) => group.items('VPCZoneIdentifier').length > 1,
      ),
      exactlyOne('filled', 'InstanceId', 'LaunchConfigurationName'),
      launchConfiguration,
    ],
    'AWS::AutoScaling::ScalingPolicy': [
      onlyWhen('has', 'MinAdjustmentStep', 'AdjustmentType', 'PercentChangeInCapacity'),
    ],
  },
  updates: {
    'AWS::EC2::EIP': losesOnDelete('Its public address is'),
    'AWS::IAM::AccessKey': losesOnDelete('Its secret key is'),
    'AWS::EC2::Instance': losesOnDelete('Everything on its local disks is'),
    'AWS::EC2::Volume': { ...losesOnDelete('All the data on it is'), savedAs: 'a backup' },
    'AWS::EC2::EIPAssociation': {
      onChange(property, { before, after, differs }) {
        if (property !== 'AllocationId' && property !== 'EIP') return undefined;
        const moves = ['InstanceId', 'NetworkInterfaceId'].map(
          (key) => !!after[key] && differs(before[key], after[key]),
        );
        return replacedIf(anyOf(moves), 'both the address and what it is bound to change');
      },
    },
    'AWS::AutoScaling::LaunchConfiguration': { onMetadata: REPLACED },
    'AWS::AutoScaling::AutoScalingGroup': INSTANCE_GROUP,
    'AWS::CloudFormation::Stack': closedStack(['TemplateURL', 'Parameters'], (values) => ({
      url: values.TemplateURL,
    })),
    'AWS::ElasticLoadBalancing::LoadBalancer': closedStack(['Instances', 'SecurityGroups'], () => ({
      types: ['AWS::EC2::Instance'],
    })),
  },
  network: AWS_NETWORK,
};
