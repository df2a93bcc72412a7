/** What a network part can say of a resource, in words that are the same for every spelling. An absent field is not set. */
import type { Entries, Input } from './network-part';

interface Thing<Kind extends string> {
  readonly kind: Kind;
  /** For a thing that has no resource of its own: what its key adds to the resource's, such as `:port0`. */
  readonly suffix?: string;
  /** Where it is written, if that is not the whole resource. */
  readonly place?: Input;
  readonly name?: Input;
}

export interface ServerDeclaration extends Thing<'server'> {
  readonly flavor: Input;
  readonly image: Input;
  readonly keyName: Input;
  readonly metadata: Input;
  readonly ports: Entries<Input>;
  /** An unknown value that may attach further volumes. */
  readonly moreVolumes?: Input | undefined;
  readonly serverGroup?: Input;
  readonly userData: Input;
}

export interface RouteDeclaration {
  readonly place: Input;
  readonly destination: Input;
  readonly nextHop: Input;
}

export interface SubnetDeclaration extends Thing<'subnet'> {
  readonly network: Input;
  readonly cidr: Input;
  readonly ipVersion?: Input;
  /** Neutron picks one if this is absent, and none if it is empty. */
  readonly gatewayIp?: Input;
  readonly allocationPools?: Entries<{ readonly start: Input; readonly end: Input }> | undefined;
  readonly hasDhcp?: Input;
  readonly ipv6Modes?: readonly Input[];
  readonly dnsServers?: Input;
  readonly hostRoutes?: Entries<RouteDeclaration>;
}

export interface FixedIpDeclaration {
  readonly place: Input;
  readonly subnet: Input;
  readonly address: Input;
}

export interface PortDeclaration extends Thing<'port'> {
  /** If it is not set, the port is on the network of its first subnet. */
  readonly network?: Input;
  /** Without this, Neutron picks the addresses. */
  readonly fixedIps?: Entries<FixedIpDeclaration> | undefined;
  readonly portSecurity?: Input | undefined;
  /** Without this, the port has the project's default group. */
  readonly securityGroups?: Entries<Input> | undefined;
  readonly addressPairs?: Entries<Input> | undefined;
  readonly device?: Input;
  /** An owner that starts with `network:` turns port security off. */
  readonly deviceOwner?: Input;
}

export interface RuleDeclaration {
  readonly place: Input;
  readonly direction: Input;
  readonly ethertype?: Input;
  readonly protocol: Input;
  readonly portMin: Input;
  readonly portMax: Input;
  readonly remotePrefix?: Input | undefined;
  readonly remoteGroup?: Input | undefined;
}

export type ThingDeclaration =
  | ServerDeclaration
  | (Thing<'server-group'> & { readonly policies: Input })
  | Thing<'flavor'>
  | (Thing<'network'> & { readonly isExternal?: Input; readonly portSecurity?: Input })
  | SubnetDeclaration
  | PortDeclaration
  | (Thing<'trunk'> & {
      readonly parent: Input;
      readonly subports: Entries<{ readonly port: Input; readonly segmentationId: Input }>;
    })
  | Thing<'router'>
  | (Thing<'floating-ip'> & { readonly network: Input; readonly address?: Input })
  /** One egress rule among these removes the two that Neutron gives a new group. */
  | (Thing<'security-group'> & { readonly isStateful?: Input; readonly rules: Entries<RuleDeclaration> })
  | (Thing<'security-rule'> & { readonly group: Input; readonly rule: RuleDeclaration })
  /** A volume is bootable if it is made from an image, and may be if it is a copy. */
  | (Thing<'volume'> & { readonly gigabytes: Input; readonly image?: Input; readonly copyOf?: Input })
  /** It also declares a port with the suffix `:port0`. */
  | Thing<'load-balancer'>
  | (Thing<'listener'> & {
      readonly loadBalancer: Input;
      readonly protocol: Input;
      readonly port: Input;
      readonly defaultPool: Input;
      readonly allowedCidrs?: Entries<Input>;
    })
  | (Thing<'pool'> & {
      readonly loadBalancer: Input;
      readonly listener?: Input;
      readonly protocol: Input;
      readonly algorithm: Input;
    })
  | (Thing<'pool-member'> & {
      readonly pool: Input;
      readonly address: Input;
      readonly port: Input;
      readonly subnet?: Input;
      readonly monitorPort?: Input;
    })
  | (Thing<'monitor'> & { readonly pool: Input; readonly type: Input; readonly urlPath: Input })
  | (Thing<'config'> & { readonly tool: Input; readonly parts: Entries<Input> })
  | (Thing<'deployment'> & {
      readonly config: Input;
      readonly servers: Entries<Input>;
      readonly actions: Input;
    });

export type ThingKind = ThingDeclaration['kind'];

interface Join<Kind extends string> {
  readonly kind: Kind;
  /** Where it is written, if that is not the whole resource. */
  readonly place?: Input;
}

export type JoinDeclaration =
  | (Join<'gateway'> & { readonly router: Input; readonly network: Input; readonly hasSnat?: Input })
  | (Join<'interface'> & {
      readonly router: Input;
      readonly subnet: Input;
      readonly port?: Input;
      /** It holds only if the router is in the stack, and no other interface takes the subnet. */
      readonly isFallback?: true;
    })
  | (Join<'routes'> & { readonly router: Input; readonly routes: Entries<RouteDeclaration> })
  /** To a port, or else to a server's first port. */
  | (Join<'association'> & {
      readonly floatingIp: Input;
      readonly port?: Input;
      readonly server?: Input;
      readonly fixedAddress?: Input;
    })
  | (Join<'forwarding'> & {
      readonly floatingIp: Input;
      readonly protocol: Input;
      readonly externalPort: Input;
      readonly port: Input;
      readonly internalPort: Input;
    })
  | (Join<'attachment'> & { readonly server: Input; readonly volume: Input; readonly device: Input })
  | (Join<'redirect'> & { readonly listener: Input; readonly pool: Input });

export type Declaration = ThingDeclaration | JoinDeclaration | { readonly kind: 'opaque' };
