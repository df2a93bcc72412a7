import type { IconNode } from 'lucide';
import type { Definition, Draft } from '../../model';
import type { DataMap } from '../../syntax';
import type { SERVICES } from '../services';
import type { Checks } from './checks';
import type { Chip, Facts } from './facts';
import type { FamilyTexts } from './help';
import type { Recipe } from './recipe';
import type { UpdateRulesByType } from './updates';

/** What a resource is for. Each kind has its own role, and a type without a card has `other`. */
export type Role = RolesOf<(typeof SERVICES)[number]> | 'nested' | 'other';
type RolesOf<Listed> = Listed extends Service<infer Roles> ? Roles : never;

/** All that Hotplate knows of one OpenStack service beyond its schemas. `Roles` names the roles of its kinds. */
export interface Service<Roles extends string = never> {
  /** The families of types that have a card of their own. */
  readonly kinds?: readonly Kind<Roles>[];
  /** What a wire writes. If several recipes fit a pair, the earliest is the first choice. */
  readonly recipes?: readonly Recipe[];
  /** What Heat refuses although each property fits its schema. */
  readonly checks?: Checks;
  /** What a stack update does, where the schema does not tell. */
  readonly updates?: UpdateRulesByType;
  /** One line for each type that has a card, and for each of its properties. */
  readonly help?: FamilyTexts;
}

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

/** The labels of the Topology view's filters, in the order in which a card lists its rows. */
export const CATEGORIES = {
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
export type Category = keyof typeof CATEGORIES;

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
export interface Kind<OwnRole extends string = Role> {
  readonly role: OwnRole;
  readonly label: string;
  /** New resources get the first. */
  readonly types: readonly string[];
  readonly shape: 'card' | 'pill' | 'bar';
  /** Lucide's plain data rather than a React component, because exported diagrams draw it too. */
  readonly icon: IconNode;
  readonly colour: 'compute' | 'network' | 'external' | 'software' | 'neutral';
  /** The Topology view orders rows and filters by this. The default is `other`. */
  readonly category?: Category;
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
