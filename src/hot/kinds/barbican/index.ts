import { type Check, type CheckedProperties, needs, onlyWhen, refuse, requiredWhen } from '../common/checks';
import type { Service } from '../common/kind';
import { losesOnDelete } from '../common/updates';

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
    .map((name) => order.error(`An order of type ${order.quote('type')} cannot have ${name}.`, name));
};

const distinctSecrets = (refsOf: (container: CheckedProperties) => string[]): Check[] => [
  refuse(undefined, 'A container cannot hold the same secret twice.', (container) => {
    const refs = refsOf(container);
    return new Set(refs).size < refs.length;
  }),
];

const NAMED_SECRETS = distinctSecrets((container) =>
  container.keys().flatMap((name) => (name === 'name' ? [] : container.text(name))),
);

export const BARBICAN: Service = {
  checks: {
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
  },
  updates: { 'OS::Barbican::Secret': losesOnDelete('The secret that it holds is') },
};
