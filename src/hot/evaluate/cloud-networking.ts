/** The networks, routers and security groups that a project can use, as Neutron has them. They refer to each other by ID. */
export interface CloudNetworking {
  readonly networks: readonly CloudNetwork[];
  readonly subnets: readonly CloudSubnet[];
  readonly routers: readonly CloudRouter[];
  readonly securityGroups: readonly CloudSecurityGroup[];
}

interface Existing {
  readonly id: string;
  readonly name: string;
}

export interface CloudNetwork extends Existing {
  readonly isExternal: boolean;
  readonly portSecurity: boolean;
  /** Neutron may hide the subnets of another project's network. */
  readonly hasUnseenSubnets: boolean;
}

export interface CloudRoute {
  readonly destination: string;
  readonly nextHop: string;
}

export interface CloudSubnet extends Existing {
  readonly network: string;
  readonly cidr: string;
  readonly ipVersion: number;
  /** Empty if it has none. */
  readonly gatewayIp: string;
  readonly allocationPools: readonly { readonly start: string; readonly end: string }[];
  readonly hasDhcp: boolean;
  readonly ipv6Modes: readonly string[];
  readonly hostRoutes: readonly CloudRoute[];
  /** Something that the project cannot see may route it, such as an operator's router. */
  readonly hasUnseenRouters: boolean;
}

export interface CloudRouter extends Existing {
  /** The external network. Empty if it has none. */
  readonly gateway: string;
  readonly hasSnat: boolean;
  /** The subnets on which it has the gateway's address. */
  readonly subnets: readonly string[];
  readonly routes: readonly CloudRoute[];
}

/** Empty text and null stand for any protocol, port or remote. */
export interface CloudRule {
  readonly id: string;
  readonly direction: string;
  readonly ethertype: string;
  readonly protocol: string;
  readonly portMin: number | null;
  readonly portMax: number | null;
  readonly remotePrefix: string;
  readonly remoteGroup: string;
  /** Its remote is an address group, whose addresses are not read. */
  readonly hasAddressGroup: boolean;
}

export interface CloudSecurityGroup extends Existing {
  readonly isStateful: boolean;
  readonly rules: readonly CloudRule[];
}

/**
 * Takes out what a running stack has made, given the IDs of its resources. Its templates say what those will be
 * after an update, so the cloud must not speak for them.
 */
export function withoutResources(networking: CloudNetworking, ids: readonly string[]): CloudNetworking {
  const own = new Set(ids);
  const isOther = ({ id }: { readonly id: string }): boolean => !own.has(id);
  // Heat's ID for a router interface names the router and the subnet.
  const isOtherInterface = (router: string, subnet: string): boolean =>
    !own.has(subnet) && !own.has(`${router}:subnet_id=${subnet}`);
  return {
    networks: networking.networks.filter(isOther),
    subnets: networking.subnets.filter(isOther),
    routers: networking.routers.filter(isOther).map((router) => ({
      ...router,
      subnets: router.subnets.filter((subnet) => isOtherInterface(router.id, subnet)),
    })),
    securityGroups: networking.securityGroups
      .filter(isOther)
      .map((group) => ({ ...group, rules: group.rules.filter(isOther) })),
  };
}
