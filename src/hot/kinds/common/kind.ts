import type { IconNode } from 'lucide';
import type { Draft, Resource, ResourceDefinition } from '../../model';
import type { DataMap } from '../../syntax';
import type { SERVICES } from '../services';
import type { Chip, Facts } from './card-properties';
import type { Checks } from './checks';
import type { HelpByType } from './help';
import type { NetworkParts } from './network-part';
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
  /** What Heat accepts, and the service then refuses. */
  readonly requestChecks?: Checks;
  /** The same for what the service took in older releases. */
  readonly outdatedChecks?: Checks;
  /** The same for what it takes only from an administrator. */
  readonly adminChecks?: Checks;
  /** What a stack update does, where the schema does not tell. */
  readonly updates?: UpdateRulesByType;
  /** What each type builds, and what it plugs into what. */
  readonly network?: NetworkParts;
  /** One line for each type that has a card, and for each of its properties. */
  readonly help?: HelpByType;
}

/** The rows in which layout puts the cards of the Resources view, from the top. */
export const LAYOUT_ROWS = [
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
export type LayoutRow = (typeof LAYOUT_ROWS)[number];

/** The labels of the Topology view's filters, in the order in which a card lists its rows. */
export const CATEGORIES = {
  hosts: 'Servers and groups',
  balancing: 'Load balancers',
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

/** An exclusive use: a port has one device, a subnet one router, a volume one attachment, and so on. */
export type Claim = 'device' | 'floating-ip' | 'binding' | 'router' | 'attachment';

/** A property that refers to another resource, in the template or outside it. Each is drawn as a wire. */
export interface Slot {
  /** The path beneath `properties`, without deprecated names. `*` matches every item or entry. */
  readonly path: readonly string[];
  /** The role of what the property refers to. */
  readonly holds: Role;
  /** The reference is a physical connection, and so is drawn without an arrow. */
  readonly attaches?: true;
  /** The slot takes an external network. */
  readonly external?: true;
  /** The resource exists for the one that it refers to, as a deployment does for its server. */
  readonly serves?: true;
  /** No other resource may name the same thing in a slot with this claim. */
  readonly claims?: Claim;
  /** Sibling keys that only make sense with this reference, and are removed when it is. */
  readonly details?: readonly string[];
}

/** What Hotplate knows of a family of types beyond their schemas. */
export interface Kind<OwnRole extends string = Role> {
  readonly role: OwnRole;
  readonly label: string;
  /** The Heat types of this kind. A new resource gets the first. */
  readonly types: readonly string[];
  readonly shape: 'card' | 'pill' | 'bar';
  /** Lucide's plain data rather than a React component, because exported diagrams draw it too. */
  readonly icon: IconNode;
  readonly colour: 'compute' | 'network' | 'external' | 'software' | 'neutral';
  /** The Topology view orders rows and filters by this. The default is `other`. */
  readonly category?: Category;
  readonly layoutRow?: LayoutRow;
  readonly slots?: readonly Slot[];
  /** The property that defines a group's member. */
  readonly member?: string;
  /** Sets of properties of which Heat allows only one. */
  readonly exclusive?: readonly (readonly string[])[];
  /** The name of a new resource. */
  readonly name?: string;
  /** A resource that is made for one of this role is named after it, as in `web_port`. */
  readonly namedAfter?: { readonly role: Role; readonly suffix: string };
  /**
   * The properties of a new resource. Required ones that are left out here become parameters. `droppedOn` is the
   * resource to which the new one is about to be wired.
   */
  starter?(draft: Draft, name: string, droppedOn?: Resource): DataMap;
  /** Adds the resources that a new one cannot work without, such as a network's subnet. */
  companions?(draft: Draft, name: string): void;
  /** The short facts that the card shows. */
  chips?(properties: Facts, definition: ResourceDefinition): (Chip | undefined)[];
  /** The number of members to show on a group's card. */
  count?(properties: Facts): Chip;
}
