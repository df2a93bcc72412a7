import type { Chip, LayoutRow, Role } from '../kinds';
import type { Data, Path } from '../syntax';

/** What the canvas draws. Plain data, so that it can leave the worker. */
export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

export interface GraphNode {
  readonly id: string;
  /** A stand-in is something outside the template; a stub is a resource that is named but missing. */
  readonly nature: 'resource' | 'stand-in' | 'stub';
  readonly role: Role;
  readonly shape: 'card' | 'pill' | 'bar';
  readonly layoutRow: LayoutRow | undefined;
  /** A resource's name, or a stand-in's caption. */
  readonly name: string;
  readonly subtitle: string;
  readonly type?: string | undefined;
  /** The nested template behind it, or behind its members. */
  readonly file?: string | undefined;
  readonly chips: readonly Chip[];
  /** The size of a group. */
  readonly count?: Chip | undefined;
  /** The role of a group's members. */
  readonly memberRole?: Role | undefined;
  /** False if its condition is known to be false. */
  readonly enabled: boolean;
  /** A network's subnets, which are drawn on it. */
  readonly subnets: readonly GraphNode[];
  /** The other numbered copies that are folded into it. */
  readonly copies?: readonly GraphNode[] | undefined;
  /** The colour of the network that it is, or is on. */
  readonly hue?: Hue | undefined;
  /** Where a stand-in or stub is first mentioned. */
  readonly path?: Path | undefined;
  /** What a property says in order to name a stand-in. Without it, a stand-in cannot be wired. */
  readonly value?: Data | undefined;
  readonly origin?: NodeOrigin | undefined;
}

/** In a graph of several templates: which one a node or edge is written in, and its id there. The top one's have none. */
export interface NodeOrigin {
  readonly scope: string;
  readonly id: string;
}

export type Hue = 'external' | number;

/** `from` names `to`. All the mentions between two nodes are one edge. */
export interface GraphEdge {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly kind: 'attachment' | 'reference' | 'depends' | 'implicit';
  /** Whether it fills a slot, and so is part of the stack's structure rather than a passing mention. */
  readonly structural: boolean;
  /** `from` is an accessory of `to`. */
  readonly serves: boolean;
  /** False if every cause is in a disabled resource or an untaken branch. */
  readonly active: boolean;
  readonly hue?: Hue | undefined;
  /** The values that cause it. None for what Heat adds by itself. */
  readonly paths: readonly Path[];
  /** The ids of the edges that are folded into it, along with their nodes. */
  readonly copies?: readonly string[] | undefined;
  readonly origin?: NodeOrigin | undefined;
}

const RESOURCE = 'resource:';

export function resourceId(name: string): string {
  return RESOURCE + name;
}

export function resourceName(id: string): string | undefined {
  return id.startsWith(RESOURCE) ? id.slice(RESOURCE.length) : undefined;
}

export function isResource({ nature }: GraphNode): boolean {
  return nature === 'resource';
}

/** Returns a node's name if it is a resource of the top template, which is what `data-resource` marks. */
export function ownResourceName(node: GraphNode): string | undefined {
  return isResource(node) && !node.origin ? node.name : undefined;
}

/** Returns the role whose icon a card has. A group of servers has a server's. */
export function badgeRoleOf({ role, memberRole }: GraphNode): Role {
  return role === 'group' && memberRole === 'server' ? 'server' : role;
}

export function edgeId(from: string, to: string): string {
  return `${from} -> ${to}`;
}

export function stubId(name: string): string {
  return `stub:${name}`;
}

export function standInId(role: Role, value: Data): string {
  return `${role}:${JSON.stringify(value, (_, part: unknown) => (typeof part === 'bigint' ? String(part) : part))}`;
}

/** A node and what is drawn on it: a network's subnets, or folded copies. */
export function withCarried(node: GraphNode): GraphNode[] {
  return [node, ...node.subnets, ...(node.copies ?? [])];
}

/** Every node, with those that are drawn on others. */
export function allNodes(graph: Graph): GraphNode[] {
  const all: GraphNode[] = [];
  // Several times as quick as `flatMap`, and this runs at each key.
  for (const node of graph.nodes) for (const each of withCarried(node)) all.push(each);
  return all;
}
