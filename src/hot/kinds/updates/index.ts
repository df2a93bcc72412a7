/** What a stack update does to each type, beyond what its schema says. */
import * as compute from './compute';
import type { UpdateRules } from './effects';
import * as network from './network';
import * as orchestration from './orchestration';
import * as services from './services';

export * from './effects';
export * from './members';

const holding = (what: string): UpdateRules => ({ loss: () => `${what} lost.` });

const RULES: ReadonlyMap<string, UpdateRules> = new Map(
  Object.entries({
    'OS::Nova::Server': compute.SERVER,
    'OS::Nova::KeyPair': compute.KEY_PAIR,
    'OS::Cinder::Volume': compute.VOLUME,
    'OS::Cinder::VolumeAttachment': compute.VOLUME_ATTACHMENT,
    'OS::Neutron::Net': network.NETWORK,
    'OS::Neutron::ProviderNet': network.NETWORK,
    'OS::Neutron::Subnet': network.SUBNET,
    'OS::Neutron::Port': network.PORT,
    'OS::Neutron::Router': network.ROUTER,
    'OS::Neutron::FloatingIP': network.FLOATING_IP,
    'OS::Neutron::SecurityGroup': network.SECURITY_GROUP,
    'OS::Heat::SoftwareConfig': orchestration.CONFIG,
    'OS::Heat::StructuredConfig': orchestration.CONFIG,
    'OS::Heat::CloudConfig': orchestration.BUILT_CONFIG,
    'OS::Heat::MultipartMime': orchestration.BUILT_CONFIG,
    'OS::Heat::SoftwareDeployment': orchestration.DEPLOYMENT,
    'OS::Heat::StructuredDeployment': orchestration.DEPLOYMENT,
    'OS::Heat::Value': orchestration.VALUE,
    'OS::Heat::RandomString': orchestration.RANDOM_STRING,
    'OS::Heat::TestResource': orchestration.TEST_RESOURCE,
    'OS::Heat::WaitConditionHandle': orchestration.WAIT_HANDLE,
    'OS::Heat::SwiftSignalHandle': orchestration.WAIT_HANDLE,
    'OS::Heat::UpdateWaitConditionHandle': orchestration.UPDATE_WAIT_HANDLE,
    'OS::Heat::Delay': orchestration.DELAY,
    'OS::Heat::Stack': orchestration.REMOTE_STACK,
    'OS::Heat::InstanceGroup': orchestration.INSTANCE_GROUP,
    'OS::Mistral::ExternalResource': orchestration.EXTERNAL_RESOURCE,
    'OS::Manila::Share': holding('All the files on it are'),
    'OS::Swift::Container': holding('With PurgeOnDelete, all its objects are'),
    'OS::Trove::Instance': services.TROVE_INSTANCE,
    'OS::Trove::Cluster': holding('All its databases are'),
    'OS::Magnum::Cluster': services.MAGNUM_CLUSTER,
    'OS::Sahara::Cluster': services.CLUSTER,
    'OS::Senlin::Cluster': services.SENLIN_CLUSTER,
    'OS::Senlin::Node': services.SENLIN_NODE,
    'OS::Zun::Container': holding('Everything in its own file system is'),
    'OS::Zaqar::Queue': holding('Its messages are'),
    'OS::Designate::Zone': holding('All its records are'),
    'OS::Glance::Image': holding('The image is'),
    'OS::Glance::WebImage': holding('The image is'),
    'OS::Keystone::Domain': holding('Its users, groups and projects are'),
    'OS::Nova::FloatingIP': holding('Its public address is'),
    'AWS::EC2::EIP': holding('Its public address is'),
    'AWS::IAM::AccessKey': holding('Its secret key is'),
    'OS::Barbican::Secret': holding('The secret that it holds is'),
    'AWS::EC2::Instance': holding('Everything on its local disks is'),
    'AWS::EC2::Volume': { ...holding('All the data on it is'), savedAs: 'a backup' },
    'AWS::EC2::EIPAssociation': orchestration.EIP_ASSOCIATION,
    'AWS::AutoScaling::LaunchConfiguration': orchestration.LAUNCH_CONFIGURATION,
    'AWS::AutoScaling::AutoScalingGroup': orchestration.INSTANCE_GROUP,
    'AWS::CloudFormation::Stack': orchestration.CFN_STACK,
    'AWS::ElasticLoadBalancing::LoadBalancer': orchestration.CFN_LOAD_BALANCER,
  }),
);

/** Whether a property is one that no neighbour's attributes follow. */
export function isLabel(property: string): boolean {
  return ['name', 'description', 'tags', 'security_groups'].includes(property);
}

export function updateRulesOf(type: string | undefined): UpdateRules {
  return RULES.get(type ?? '') ?? {};
}
