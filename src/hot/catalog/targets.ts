import type { Path } from '../syntax';
import type { PropertySchema } from './schema';
import { canonicalType, propertySchema } from './types';

/** For each custom constraint that names a cloud object, the types whose `get_resource` satisfies it. */
const TYPES_BY_CONSTRAINT: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    'barbican.container': [
      'OS::Barbican::GenericContainer',
      'OS::Barbican::CertificateContainer',
      'OS::Barbican::RSAContainer',
    ],
    'barbican.secret': ['OS::Barbican::Secret'],
    'cinder.qos_specs': ['OS::Cinder::QoSSpecs'],
    'cinder.volume': ['OS::Cinder::Volume'],
    'cinder.vtype': ['OS::Cinder::VolumeType'],
    'designate.zone': ['OS::Designate::Zone'],
    'glance.image': ['OS::Glance::WebImage', 'OS::Glance::Image'],
    'keystone.domain': ['OS::Keystone::Domain'],
    'keystone.group': ['OS::Keystone::Group'],
    'keystone.project': ['OS::Keystone::Project'],
    'keystone.region': ['OS::Keystone::Region'],
    'keystone.role': ['OS::Keystone::Role'],
    'keystone.service': ['OS::Keystone::Service'],
    'keystone.user': ['OS::Keystone::User'],
    'magnum.cluster_template': ['OS::Magnum::ClusterTemplate'],
    'manila.share_network': ['OS::Manila::ShareNetwork'],
    'manila.share_type': ['OS::Manila::ShareType'],
    'mistral.workflow': ['OS::Mistral::Workflow'],
    'monasca.notification': ['OS::Monasca::Notification'],
    'neutron.address_scope': ['OS::Neutron::AddressScope'],
    'neutron.flow_classifier': ['OS::Neutron::FlowClassifier'],
    'neutron.lbaas.listener': ['OS::Neutron::LBaaS::Listener'],
    'neutron.lbaas.loadbalancer': ['OS::Neutron::LBaaS::LoadBalancer'],
    'neutron.lbaas.pool': ['OS::Neutron::LBaaS::Pool'],
    'neutron.network': ['OS::Neutron::Net', 'OS::Neutron::ProviderNet'],
    'neutron.port': ['OS::Neutron::Port'],
    'neutron.port_pair': ['OS::Neutron::PortPair'],
    'neutron.port_pair_group': ['OS::Neutron::PortPairGroup'],
    'neutron.qos_policy': ['OS::Neutron::QoSPolicy'],
    'neutron.router': ['OS::Neutron::Router'],
    'neutron.security_group': ['OS::Neutron::SecurityGroup'],
    'neutron.segment': ['OS::Neutron::Segment'],
    'neutron.subnet': ['OS::Neutron::Subnet'],
    'neutron.subnetpool': ['OS::Neutron::SubnetPool'],
    'neutron.taas.tap_service': ['OS::Neutron::TaaS::TapService'],
    'nova.flavor': ['OS::Nova::Flavor'],
    'nova.keypair': ['OS::Nova::KeyPair'],
    'nova.server': ['OS::Nova::Server'],
    'octavia.flavor': ['OS::Octavia::Flavor'],
    'octavia.flavorprofile': ['OS::Octavia::FlavorProfile'],
    'octavia.l7policy': ['OS::Octavia::L7Policy'],
    'octavia.listener': ['OS::Octavia::Listener'],
    'octavia.loadbalancer': ['OS::Octavia::LoadBalancer'],
    'octavia.pool': ['OS::Octavia::Pool'],
    'sahara.cluster': ['OS::Sahara::Cluster'],
    'sahara.cluster_template': ['OS::Sahara::ClusterTemplate'],
    'sahara.data_source': ['OS::Sahara::DataSource'],
    'sahara.job_binary': ['OS::Sahara::JobBinary'],
    'senlin.cluster': ['OS::Senlin::Cluster'],
    'senlin.policy': ['OS::Senlin::Policy'],
    'senlin.profile': ['OS::Senlin::Profile'],
    'zaqar.queue': ['OS::Zaqar::Queue'],
  }),
);

/** Returns the resource types that a property is meant to refer to, or none if its schema does not say. */
export function acceptedTypes(schema: PropertySchema | undefined): readonly string[] {
  return TYPES_BY_CONSTRAINT.get(schema?.custom ?? '') ?? [];
}

export function acceptsType(schema: PropertySchema | undefined, type: string): boolean {
  return acceptedTypes(schema).includes(canonicalType(type));
}

const NAMED_TYPES = new Set([...TYPES_BY_CONSTRAINT.values()].flat());

/** Whether some constraint takes the `get_resource` of a type, which is then sure to be the ID of such a thing. */
export function isNamedByConstraint(type: string): boolean {
  return NAMED_TYPES.has(canonicalType(type));
}

/** Properties that name a cloud object although Heat has no constraint on them. `*` is any list index. */
const UNCONSTRAINED: ReadonlyMap<string, string> = new Map([
  ['OS::Nova::Server availability_zone', 'nova.availability_zone'],
  ['OS::Nova::Server security_groups *', 'neutron.security_group'],
  ['OS::Neutron::Port security_groups *', 'neutron.security_group'],
]);

/** Returns the kind of cloud object that a property names, as a custom constraint such as `nova.flavor`. */
export function cloudKindOf(type: string, path: Path): string | undefined {
  const steps = path.map((step) => (typeof step === 'number' ? '*' : step));
  return propertySchema(type, path)?.custom ?? UNCONSTRAINED.get([canonicalType(type), ...steps].join(' '));
}
