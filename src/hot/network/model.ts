/**
 * What a stack builds and what is plugged into what, through all its files. It is plain data, so it can leave the
 * worker. Every key that one thing holds of another is in the model, in the map of that kind.
 */

import type { Path } from '../syntax';
import type { Span } from './ip';

/**
 * A resource's path joined by `/`, as in `web/0/server`. A part that has no resource of its own adds a suffix, as in
 * `web/0/server:port0`. The key of a thing that the stack only names starts with `outside:`, and is not meant to be shown.
 */
export type Key = string;

/** Where something is written. */
export interface Source {
  /** The file of the template. For a template that is given as text, the file that holds the text. */
  readonly file: string;
  /** The path in that file. */
  readonly path: Path;
  /** The path of the resource or member that it belongs to, for `Stack.find`. */
  readonly resource: readonly string[];
}

/** Why something is not known. */
export interface Doubt {
  /**
   * - `parameter`: a parameter has no value.
   * - `file`: a file is missing.
   * - `cloud`: the cloud decides it at launch.
   * - `outside`: it belongs to something outside the stack.
   * - `member`: it differs between the members that a typical member stands for.
   * - `function`: a function cannot be worked out, or the value is not of the type that Heat wants.
   */
  readonly cause: 'parameter' | 'file' | 'cloud' | 'outside' | 'member' | 'function';
  /** The name of the parameter or file, or a description of what the cloud chooses. */
  readonly name?: string;
  /** What would settle it, or else why nothing can: "give `image` a value". */
  readonly text: string;
  /** As the `more` of a list: nothing is missing from it, but one of its items may not exist. */
  readonly isAboutListedItem?: true;
}

export type Field<T> =
  | { readonly state: 'known'; readonly value: T }
  | { readonly state: 'unknown'; readonly doubt: Doubt }
  | { readonly state: 'secret' };

/** With `more` the list is not settled: there may be other items, or some of these may not exist. */
export interface List<T> {
  readonly items: readonly T[];
  readonly more?: Doubt | undefined;
}

/** An IP address or range. Even if its text is not known, it may be known whose it is. */
export interface Address {
  readonly text: Field<string>;
  /** The port or floating IP that has this address, or the subnet that has this range. A server, if its port is not known. */
  readonly of?: Key | undefined;
}

/** A reference, with the place where it is written. */
export interface Link {
  readonly key: Key;
  readonly source: Source;
}

/** Anything that has a place in the stack. */
export interface Placed {
  readonly key: Key;
  /** For a thing outside the stack, the first place that names it. */
  readonly source: Source;
  /** Why it may not be created: its condition, or one above it, is not known. Undefined if it surely exists. */
  readonly mayNotExist?: Doubt | undefined;
  /** How many it stands for. That is 1 unless it is in a typical member, whose name in the key is `*`. */
  readonly count: Field<number>;
  /** Its key with `*` for the name of every member of a uniform group. Like members share it. */
  readonly typicalKey: Key;
}

export interface GroupSize {
  readonly count: Field<number>;
  /** The name of its first member. */
  readonly first: string | undefined;
  /** The size to which a scaling group may grow. */
  readonly most?: number | undefined;
}

/** Any resource or member that would be created, whether or not it is part of the network. */
export interface BuiltResource extends Placed {
  /** As it is written. A nested template's is its file's name. */
  readonly type: string | undefined;
  /** The built-in type behind that, after any mapping. */
  readonly builtinType: string | undefined;
  /** The group or nested template that holds it. */
  readonly parent: Key | undefined;
  /** Set for a group. */
  readonly members?: GroupSize | undefined;
}

export interface Named<Kind extends string> extends Placed {
  readonly kind: Kind;
  /** The stack does not create it, but names it or has it by `external_id`. */
  readonly isOutside: boolean;
  /** It is outside the stack, and no cloud has described it in full. Most of its fields are then unknown. */
  readonly isUnseen: boolean;
  /** Its name in the cloud. For a thing outside the stack, the name or ID by which the stack knows it. */
  readonly name: Field<string>;
}

export interface Server extends Named<'server'> {
  readonly flavor: Field<string>;
  /** Null if it boots from a volume. */
  readonly image: Field<string | null>;
  readonly keyName: Field<string | null>;
  readonly metadata: Field<Readonly<Record<string, string>>>;
  /** In the order of its interfaces. */
  readonly ports: List<Key>;
  readonly volumes: List<Key>;
  /** Its own block device mappings are not all known, so Nova may make further volumes for it. */
  readonly hasUnknownDisks: boolean;
  readonly serverGroup: Key | undefined;
  /** The configs that its user data is made of, the outermost first. */
  readonly configs: readonly Key[];
  readonly deployments: readonly Key[];
}

export interface ServerGroup extends Named<'server-group'> {
  readonly policies: Field<readonly string[]>;
  readonly members: List<Key>;
}

export interface Network extends Named<'network'> {
  /** For a network outside the stack, it is known to be true if a gateway or floating IP is on it. */
  readonly isExternal: Field<boolean>;
  /** The default for its ports. */
  readonly portSecurity: Field<boolean>;
  readonly subnets: List<Key>;
}

export interface Route {
  readonly destination: Address;
  readonly nextHop: Address;
  readonly source: Source;
}

export interface Subnet extends Named<'subnet'> {
  readonly network: Field<Key>;
  readonly cidr: Field<string>;
  /** The addresses of `cidr`. */
  readonly span: Field<Span>;
  readonly ipVersion: Field<4 | 6>;
  readonly gatewayIp: Field<string | null>;
  readonly allocationPools: Field<readonly Span[]>;
  readonly hasDhcp: Field<boolean>;
  /** Every port on the network gets an address on it, by SLAAC or stateless DHCPv6. */
  readonly isAutoAddressed: Field<boolean>;
  readonly dnsServers: Field<readonly string[]>;
  readonly hostRoutes: List<Route>;
  /** It is outside the stack, and may be on routers that the model lacks. */
  readonly hasUnseenRouters: boolean;
}

export interface FixedIp {
  readonly subnet: Field<Key>;
  readonly address: Field<string>;
  readonly source: Source;
}

export interface AddressPair {
  readonly address: Address;
  readonly source: Source;
}

/** Also a port that is made for a server (`SERVER:port0`) or a load balancer (`BALANCER:port0`). */
export interface Port extends Named<'port'> {
  readonly network: Field<Key>;
  /** With those that Neutron adds by itself, and in its order, which is by address. */
  readonly fixedIps: List<FixedIp>;
  /** False if there may be more, or if their order depends on an address or range that the cloud chooses. */
  readonly areFixedIpsInOrder: boolean;
  /** Its own setting, or else its network's. */
  readonly portSecurity: Field<boolean>;
  /** The groups in effect, `default` included. */
  readonly securityGroups: List<Link>;
  /** No groups are written for it, so it has the project's `default` if port security is on. */
  readonly hasImplicitGroup: boolean;
  readonly addressPairs: List<AddressPair>;
  /** The server, router or load balancer that it is plugged into. */
  readonly device: Field<Key | null>;
  /** The trunk that carries it as a subport. */
  readonly trunk: Key | undefined;
  readonly floatingIps: List<Key>;
}

export interface Trunk extends Named<'trunk'> {
  readonly parent: Field<Key>;
  readonly subports: List<{
    readonly port: Field<Key>;
    readonly segmentationId: Field<number>;
    readonly source: Source;
  }>;
}

export interface RouterInterface {
  readonly subnet: Field<Key>;
  /** Set if the interface is given as a port. Otherwise it has the subnet's gateway address. */
  readonly port: Key | undefined;
  readonly source: Source;
  readonly mayNotExist?: Doubt | undefined;
}

export interface Router extends Named<'router'> {
  /** The external network. */
  readonly gateway: Field<Link | null>;
  readonly hasSnat: Field<boolean>;
  readonly interfaces: List<RouterInterface>;
  readonly routes: List<Route>;
}

export interface PortForwarding {
  readonly protocol: Field<string>;
  readonly externalPort: Field<number>;
  readonly port: Field<Key>;
  readonly internalPort: Field<number>;
  readonly source: Source;
  readonly mayNotExist?: Doubt | undefined;
}

export interface FloatingIp extends Named<'floating-ip'> {
  readonly network: Field<Key>;
  readonly address: Field<string>;
  /** The link's source is the association, if there is one. */
  readonly port: Field<Link | null>;
  readonly fixedAddress: Field<string | null>;
  /** The association says which of the port's addresses it is for. */
  readonly namesFixedAddress: boolean;
  readonly forwardings: List<PortForwarding>;
}

/** Whom a rule lets in, or lets its ports reach. */
export type Remote =
  | { readonly kind: 'any' }
  | { readonly kind: 'prefix'; readonly prefix: Address }
  | { readonly kind: 'group'; readonly group: Key }
  | { readonly kind: 'unknown'; readonly doubt: Doubt };

/** A rule as Neutron stores it, with every default filled in. Null stands for any protocol or port. */
export interface SecurityRule {
  /** Set if the rule is a resource of its own. */
  readonly key: Key | undefined;
  /** Neutron adds it by itself. Its source is then the group's. */
  readonly isDefault: boolean;
  readonly direction: Field<'ingress' | 'egress'>;
  readonly ethertype: Field<'IPv4' | 'IPv6'>;
  /** In lower case: a name such as `tcp`, or a number such as `112`. */
  readonly protocol: Field<string | null>;
  /** For ICMP these are the type and the code. */
  readonly portMin: Field<number | null>;
  readonly portMax: Field<number | null>;
  readonly remote: Remote;
  readonly source: Source;
  readonly mayNotExist?: Doubt | undefined;
  /** How many it stands for in its group. That is 1 unless it is a resource in a typical member. */
  readonly count: Field<number>;
}

/** A rule that is a resource of its own. It is among its group's rules too. */
export interface SeparateRule extends Named<'security-rule'> {
  readonly group: Field<Key>;
  readonly rule: SecurityRule;
}

export interface SecurityGroup extends Named<'security-group'> {
  /** The project's `default` group. While it is unseen, its rules are taken to be those that Neutron gives it. */
  readonly isDefault: boolean;
  readonly isStateful: Field<boolean>;
  readonly rules: List<SecurityRule>;
  /** Its own list of rules is not all known. */
  readonly hasUnknownRules: boolean;
}

export interface Attachment {
  readonly server: Field<Key>;
  /** The name that is asked for. The hypervisor may give another. */
  readonly device: Field<string>;
  readonly source: Source;
  readonly mayNotExist?: Doubt | undefined;
}

/** Also a volume that Nova makes for a server (`SERVER:volume0`). */
export interface Volume extends Named<'volume'> {
  readonly gigabytes: Field<number>;
  readonly isBootable: Field<boolean>;
  readonly attachments: List<Attachment>;
}

export interface LoadBalancer extends Named<'load-balancer'> {
  /** The port that has its address, and any floating IP. */
  readonly port: Key;
  readonly listeners: List<Key>;
  readonly pools: List<Key>;
}

export interface Listener extends Named<'listener'> {
  readonly loadBalancer: Field<Key>;
  readonly protocol: Field<string>;
  readonly port: Field<number>;
  readonly defaultPool: Field<Key | null>;
  /** It has L7 policies, or may have. They can answer a request without any pool. */
  readonly hasPolicies: boolean;
  /** The pools to which its L7 policies send requests. */
  readonly otherPools: readonly Key[];
  /** A complete and empty list lets everyone in. */
  readonly allowedCidrs: List<Address>;
}

export interface Pool extends Named<'pool'> {
  readonly loadBalancer: Field<Key>;
  readonly protocol: Field<string>;
  readonly algorithm: Field<string>;
  readonly members: List<Key>;
  readonly monitor: Field<Key | null>;
}

export interface PoolMember extends Named<'pool-member'> {
  readonly pool: Field<Key>;
  /** Its `of` is the port behind the address, and that port's device is the server. */
  readonly address: Address;
  readonly port: Field<number>;
  /** Null if none is given. The balancer then reaches the member from its own subnet. */
  readonly subnet: Field<Key | null>;
  /** Null if the monitor uses `port`. */
  readonly monitorPort: Field<number | null>;
}

export interface Monitor extends Named<'monitor'> {
  readonly pool: Field<Key>;
  /** Such as HTTP, TCP or PING. */
  readonly type: Field<string>;
  readonly urlPath: Field<string | null>;
}

export interface SoftwareConfig extends Named<'config'> {
  /** The tool that runs it, such as `script` or `puppet`. */
  readonly tool: Field<string | null>;
  /** The configs that a multipart config is made of. */
  readonly parts: readonly Key[];
}

export interface Deployment extends Named<'deployment'> {
  readonly config: Field<Key | null>;
  readonly servers: List<Key>;
  readonly actions: Field<readonly string[]>;
}

/** A part of the stack that could not be looked into, so that it may build more than the model has. */
export interface Gap {
  readonly key: Key;
  readonly source: Source;
  readonly cause:
    | 'missing-file'
    | 'unreadable-file'
    | 'unknown-type'
    | 'unknown-count'
    | 'too-deep'
    | 'too-large'
    /** A service builds servers or stacks that no template shows, as for a Magnum cluster. */
    | 'opaque';
  /** A sentence that says what is left out, and what would bring it in. */
  readonly text: string;
}

/** Each map is in the order of the templates, with the things outside the stack last. */
export interface NetworkModel {
  readonly resources: ReadonlyMap<Key, BuiltResource>;
  readonly servers: ReadonlyMap<Key, Server>;
  readonly serverGroups: ReadonlyMap<Key, ServerGroup>;
  readonly networks: ReadonlyMap<Key, Network>;
  readonly subnets: ReadonlyMap<Key, Subnet>;
  readonly ports: ReadonlyMap<Key, Port>;
  readonly trunks: ReadonlyMap<Key, Trunk>;
  readonly routers: ReadonlyMap<Key, Router>;
  readonly floatingIps: ReadonlyMap<Key, FloatingIp>;
  readonly securityGroups: ReadonlyMap<Key, SecurityGroup>;
  readonly separateRules: ReadonlyMap<Key, SeparateRule>;
  readonly volumes: ReadonlyMap<Key, Volume>;
  readonly loadBalancers: ReadonlyMap<Key, LoadBalancer>;
  readonly listeners: ReadonlyMap<Key, Listener>;
  readonly pools: ReadonlyMap<Key, Pool>;
  readonly poolMembers: ReadonlyMap<Key, PoolMember>;
  readonly monitors: ReadonlyMap<Key, Monitor>;
  readonly configs: ReadonlyMap<Key, SoftwareConfig>;
  readonly deployments: ReadonlyMap<Key, Deployment>;
  readonly gaps: readonly Gap[];
}

export interface NetworkOptions {
  /**
   * A uniform group is seen through its typical member if it has more members than this, counting those of its copies
   * in the groups around it. By default all are listed.
   */
  readonly maxListedMembers?: number | undefined;
  /** Give secret values as known ones. */
  readonly showHidden?: boolean | undefined;
}
