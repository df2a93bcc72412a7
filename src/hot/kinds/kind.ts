import type { Definition, Draft } from '../model';
import type { DataMap } from '../syntax';
import type { Chip, Facts } from './facts';

export type Role =
  | 'network'
  | 'subnet'
  | 'port'
  | 'router'
  | 'router-interface'
  | 'router-gateway'
  | 'floating-ip'
  | 'floating-ip-association'
  | 'security-group'
  | 'security-rule'
  | 'server'
  | 'volume'
  | 'volume-attachment'
  | 'config'
  | 'cloud-config'
  | 'multipart'
  | 'deployment'
  | 'deployment-group'
  | 'group'
  | 'scaling-group'
  | 'nested'
  | 'other';

/** The rows of the diagram, from the top. */
export const TIERS = [
  'external',
  'gateway',
  'router',
  'interface',
  'network',
  'subnet',
  'security',
  'address',
  'port',
  'host',
  'link',
  'payload',
] as const;
export type Tier = (typeof TIERS)[number];

/** Something that a port, subnet, floating IP or volume has only one of. */
export type Claim = 'device' | 'floating-ip' | 'binding' | 'router' | 'attachment';

/** A property that names another thing. */
export interface Slot {
  /** Beneath `properties`, in today's names; `*` is every item or entry. */
  readonly path: readonly string[];
  readonly holds: Role;
  /** A cable, drawn without an arrow, rather than a mention. */
  readonly attaches?: true;
  /** The network named here leads out of the cloud. */
  readonly external?: true;
  /** The resource is an accessory of what it names, as a deployment is of its server. */
  readonly serves?: true;
  /** No other resource may name the same thing in a slot with this claim. */
  readonly claims?: Claim;
  /** The keys beside it that describe what it names, and so go when it goes. */
  readonly details?: readonly string[];
}

/** What Hotplate knows of a family of types beyond their schemas. */
export interface Kind {
  readonly role: Role;
  readonly label: string;
  /** New resources get the first. */
  readonly types: readonly string[];
  readonly shape: 'card' | 'pill' | 'bar';
  readonly tier?: Tier;
  readonly slots?: readonly Slot[];
  /** The property that defines a group's member. */
  readonly member?: string;
  /** Sets of properties of which Heat allows only one. */
  readonly exclusive?: readonly (readonly string[])[];
  /** The name that a new one is given. */
  readonly name?: string;
  /** One that is made for a resource of this role is named after it: `web_port`. */
  readonly namedAfter?: { readonly role: Role; readonly suffix: string };
  /** The properties that a new one needs. May add parameters. */
  starter?(draft: Draft): DataMap;
  /** Adds what a new one is of no use without. */
  companions?(draft: Draft, name: string): void;
  chips?(facts: Facts, definition: Definition): (Chip | undefined)[];
  /** The size of a group. */
  count?(facts: Facts): Chip;
}
