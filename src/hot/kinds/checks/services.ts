import { isList } from '../../syntax';
import {
  atLeastOne,
  type Check,
  type Checks,
  each,
  exactlyOne,
  needs,
  onlyWhen,
  type Props,
  reading,
  refuse,
  requiredWhen,
} from './check';

const BINARY = 'application/octet-stream';

const KEY_ORDER = ['name', 'algorithm', 'bit_length', 'mode', 'payload_content_type', 'expiration'];
const ORDER_PROPERTIES = new Map([
  ['key', KEY_ORDER],
  ['asymmetric', [...KEY_ORDER, 'pass_phrase']],
  [
    'certificate',
    ['name', 'request_type', 'subject_dn', 'source_container_ref', 'ca_id', 'profile', 'request_data'],
  ],
]);

const orderProperties: Check = (order) => {
  const type = order.text('type');
  return order
    .keys()
    .filter((name) => name !== 'type' && ORDER_PROPERTIES.get(type)?.includes(name) === false)
    .map((name) => order.object(`An order of type ${order.quote('type')} cannot have ${name}.`, name));
};

const distinctSecrets = (refsOf: (container: Props) => string[]): Check[] => [
  refuse(undefined, 'A container cannot hold the same secret twice.', (container) => {
    const refs = refsOf(container);
    return new Set(refs).size < refs.length;
  }),
];

const NAMED_SECRETS = distinctSecrets((container) =>
  container.keys().flatMap((name) => (name === 'name' ? [] : container.text(name))),
);

const ROLES = [each('roles', exactlyOne('has', 'project', 'domain'))];

const CLUSTER_TEMPLATE = [
  (template: Props) => {
    const driver = template.is('coe', 'kubernetes') ? 'cinder' : 'rexray';
    const message = `With coe: ${template.quote('coe')}, volume_driver must be ${driver}.`;
    return !template.is('volume_driver', null, driver) && template.object(message, 'volume_driver');
  },
];

const knownDatabases: Check = (instance) => {
  const names = new Set(instance.items('databases').map((database) => database.get('name')));
  return instance.items('users').flatMap((user) => {
    const used = user.get('databases');
    const stray = isList(used) ? used.find((name) => !names.has(name)) : undefined;
    return stray === undefined
      ? []
      : user.object(
          `Add ${user.quote('databases', String(stray))} to this instance’s databases.`,
          'databases',
        );
  });
};

const ADDRESSES = new Map([
  ['webhook', { form: /^(https?:\/\/[^/?#].*)?$/i, name: 'an http or https URL' }],
  ['email', { form: /^(\S+@\S+)?$/, name: 'an email address' }],
]);

export const SERVICES: Checks = {
  'OS::Barbican::Secret': [
    needs('filled', 'payload_content_type', 'payload'),
    requiredWhen('filled', 'payload_content_encoding', 'payload_content_type', BINARY),
    onlyWhen('filled', 'payload_content_encoding', 'payload_content_type', BINARY),
  ],
  'OS::Barbican::Order': [
    requiredWhen('has', 'algorithm', 'type', 'key', 'asymmetric'),
    requiredWhen('has', 'bit_length', 'type', 'key', 'asymmetric'),
    needs('filled', 'profile', 'ca_id'),
    orderProperties,
  ],
  'OS::Barbican::GenericContainer': distinctSecrets((container) =>
    container.items('secrets').map((secret) => secret.text('ref')),
  ),
  'OS::Barbican::CertificateContainer': NAMED_SECRETS,
  'OS::Barbican::RSAContainer': NAMED_SECRETS,
  'OS::Keystone::Group': ROLES,
  'OS::Keystone::GroupRoleAssignment': ROLES,
  'OS::Keystone::User': ROLES,
  'OS::Keystone::UserRoleAssignment': ROLES,
  'OS::Magnum::BayModel': CLUSTER_TEMPLATE,
  'OS::Magnum::ClusterTemplate': CLUSTER_TEMPLATE,
  'OS::Mistral::CronTrigger': [atLeastOne('filled', 'pattern', 'first_time')],
  'OS::Mistral::Workflow': [
    refuse(
      'type',
      'A reverse workflow needs task_name in its params.',
      (workflow) => workflow.is('type', 'reverse') && !workflow.part('params').filled('task_name'),
    ),
    each('tasks', exactlyOne('filled', 'workflow', 'action'), needs('has', 'concurrency', 'with_items')),
    (workflow) =>
      workflow.is('type', 'direct') &&
      each(
        'tasks',
        refuse('requires', 'requires is only for reverse workflows.', (task) => task.has('requires')),
      )(workflow),
  ],
  'OS::Monasca::Notification': [
    onlyWhen('has', 'period', 'type', 'webhook'),
    (notification) => {
      const address = ADDRESSES.get(notification.text('type'));
      const isWrong = address?.form.test(notification.text('address')) === false;
      return isWrong && notification.object(`address must be ${address?.name}.`, 'address');
    },
  ],
  'OS::Sahara::Cluster': [reading('plugin_name', 'hadoop_version')],
  'OS::Sahara::NodeGroupTemplate': [reading('plugin_name', 'hadoop_version', 'floating_ip_pool')],
  'OS::Sahara::ClusterTemplate': [
    reading('plugin_name', 'hadoop_version'),
    atLeastOne('filled', 'neutron_management_network'),
  ],
  'OS::Sahara::JobBinary': [
    refuse(
      'url',
      'url must begin with swift://, or be internal-db:// and an ID.',
      (binary) => !/^(swift:\/\/|internal-db:\/\/[\da-f-]{32,36}$)/i.test(binary.text('url')),
    ),
  ],
  'OS::Trove::Cluster': [each('instances', each('networks', exactlyOne('has', 'network', 'port')))],
  'OS::Trove::Instance': [
    needs('filled', 'users', 'databases'),
    knownDatabases,
    each('networks', exactlyOne('filled', 'network', 'port')),
  ],
  'OS::Zaqar::Subscription': [
    refuse(
      'subscriber',
      'subscriber must begin with http:, https:, mailto:, trust+http: or trust+https:.',
      (subscription) => !/^((trust\+)?https?|mailto)(:|$)/.test(subscription.text('subscriber')),
    ),
  ],
};
