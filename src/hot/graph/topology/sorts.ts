import type { Role } from '../../kinds';

/** The kinds of thing that rows are ordered by and that can be filtered out. */
export const SORTS = {
  hosts: 'Servers and groups',
  routing: 'Routers',
  ports: 'Ports',
  addresses: 'Floating IPs',
  storage: 'Volumes',
  software: 'Software',
  security: 'Security groups',
  nested: 'Nested templates',
  other: 'Other types',
} as const;
export type Sort = keyof typeof SORTS;

const BY_ROLE: Readonly<Record<Role, Sort>> = {
  server: 'hosts',
  group: 'hosts',
  'scaling-group': 'hosts',
  router: 'routing',
  'router-interface': 'routing',
  'router-gateway': 'routing',
  // As a row, a network or subnet is a direct attachment, which is a port in all but name.
  network: 'ports',
  subnet: 'ports',
  port: 'ports',
  'floating-ip': 'addresses',
  'floating-ip-association': 'addresses',
  volume: 'storage',
  'volume-attachment': 'storage',
  config: 'software',
  'cloud-config': 'software',
  multipart: 'software',
  deployment: 'software',
  'deployment-group': 'software',
  'security-group': 'security',
  'security-rule': 'security',
  nested: 'nested',
  other: 'other',
};

export function sortOf({ role }: { readonly role: Role }): Sort {
  return BY_ROLE[role];
}
