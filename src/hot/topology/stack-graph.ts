import { resourceWithId, termOf } from '../evaluate';
import { allNodes, type Graph, type GraphEdge, type GraphNode, type NodeOrigin, resourceId } from '../graph';
import { kindFor, type Role } from '../kinds';
import { groupBy, lastPer, oncePer } from '../model';
import type { BuiltResource, Field, Key, NetworkModel, Placed } from '../network';
import { doubtIn, keyOfPath, knownValue } from '../network';
import type { Stack } from '../stack';
import { at, type Path, startsWith } from '../syntax';
import { displayName, totalCount } from './fields';
import { graphInScope, redirectedEdge } from './graph-in-scope';
import type { LikeMembers } from './like-members';
import {
  originOf,
  outsideId,
  type StackScope,
  type StandInAlias,
  scopedId,
  TOP_SCOPE,
  topScope,
} from './scopes';

export interface NamedThing extends Placed {
  readonly name: Field<string>;
  readonly isOutside: boolean;
}

/** One drawn template. */
interface DrawnStack {
  readonly scope: string;
  readonly stack: Stack;
  readonly graph: Graph;
  /** The length of its caller's path. */
  readonly depth: number;
  /** Set for a template that is given as text. It has no file to open, so a click leads to its caller. */
  readonly inlineCaller?: NodeOrigin | undefined;
  /** The groups and nested templates that hold it, the outermost first. */
  readonly holders: readonly GraphNode[];
}

/** Joins the graphs of all drawn templates into one, and gives each thing in the network model its node. */
export class StackGraph {
  /** By scoped id. Subnets are nodes of their own here. */
  readonly nodes = new Map<string, GraphNode>();
  readonly edges: GraphEdge[] = [];
  readonly scopes: StackScope[] = [];
  readonly aliases = new Map<string, StandInAlias>();
  private readonly stacks = new Map<Key, DrawnStack>();
  private readonly nodesByKey = new Map<Key, GraphNode>();
  /** The nested template that a node is written in, by scoped id. */
  private readonly owners = new Map<string, DrawnStack>();
  private readonly hidden = new Set<Key>();

  constructor(
    readonly top: Stack,
    model: NetworkModel,
    private readonly members: LikeMembers,
    private readonly graphOf: (stack: Stack) => Graph,
  ) {
    const drawn = { stack: top, graph: graphOf(top), scope: TOP_SCOPE, depth: 0, holders: [] };
    this.scopes.push(topScope(top.nesting.path));
    this.addStack('', drawn);
    const outsiders = new OutsideIndex(model);
    for (const each of this.stacks.values()) this.resolveStandIns(each, outsiders);
    for (const each of this.stacks.values()) this.addEdges(each);
  }

  /** Returns the node that is drawn for a resource, or for the like member or numbered copy that stands for it. */
  nodeOf(key: Key | null | undefined): GraphNode | undefined {
    return typeof key === 'string' ? this.nodesByKey.get(this.members.drawnKey(key)) : undefined;
  }

  /** As `nodeOf`, but makes a stand-in for something outside the stack that no template has one for. */
  nodeOrStandIn(thing: NamedThing, role: Role): GraphNode | undefined {
    const known = this.nodeOf(thing.key);
    const namer = this.nodeOf(thing.source.resource.join('/'));
    if (known || !thing.isOutside || !namer) return known;
    const name = displayName(thing.name);
    const { label, shape, layoutRow } = kindFor(role);
    const node: GraphNode = {
      // The key of a thing whose name is secret must not reach a saved position.
      id: outsideId(role, name ?? `${namer.id} ${thing.source.path.join('.')}`),
      origin: originOf(namer),
      nature: 'stand-in',
      role,
      shape,
      layoutRow,
      name: name ?? label,
      subtitle: 'existing',
      chips: [],
      enabled: true,
      subnets: [],
    };
    this.nodes.set(node.id, node);
    this.nodesByKey.set(thing.key, node);
    return node;
  }

  /** Whether a thing is drawn itself, and not by a like member or a numbered copy. */
  isDrawn({ key }: Placed): boolean {
    return this.members.isDrawn(key) && !this.hidden.has(key);
  }

  /** Returns the groups and nested templates that hold a node, the outermost first. */
  holdersOf({ id }: GraphNode): readonly GraphNode[] {
    return this.owners.get(id)?.holders ?? [];
  }

  /** Returns the nested file that a node is written in. */
  fileOf({ id }: GraphNode): string | undefined {
    return this.owners.get(id)?.stack.nesting.path;
  }

  private addStack(key: Key, drawn: DrawnStack): void {
    this.stacks.set(key, drawn);
    const { nodes, firstCopies } = graphInScope(drawn.graph, drawn.scope, drawn.inlineCaller);
    for (const node of nodes.values()) this.addNode(node, drawn);
    for (const resource of this.members.childrenOf(key)) {
      const id = resourceId(resource.source.resource[drawn.depth] ?? '');
      const [node, firstCopy] = [nodes.get(id), firstCopies.get(id)];
      if (node) this.addResource(resource, node, drawn);
      else if (firstCopy)
        this.addCopy(
          resource,
          firstCopy,
          resource.key,
          key === '' ? firstCopy.name : `${key}/${firstCopy.name}`,
        );
    }
  }

  private addNode(node: GraphNode, drawn: DrawnStack): void {
    this.nodes.set(node.id, node);
    if (drawn.scope !== TOP_SCOPE) this.owners.set(node.id, drawn);
  }

  private addResource(resource: BuiltResource, node: GraphNode, drawn: DrawnStack): void {
    const { key, members, source } = resource;
    this.nodesByKey.set(key, node);
    const children = this.members.childrenOf(key);
    if (members) {
      for (const [position, member] of children
        .filter((child) => this.members.isDrawn(child.key))
        .entries()) {
        // Members that differ, and are no templates, each need a node to be drawn by. All lead to the group.
        const isSeparate = position > 0 && this.members.childrenOf(member.key).length === 0;
        const own = isSeparate
          ? { ...node, id: `${node.id}/${member.source.resource.at(-1)}`, origin: originOf(node) }
          : node;
        if (isSeparate) this.addNode(own, drawn);
        this.addResource(member, own, drawn);
      }
      return;
    }
    const caller = drawn.stack.find(source.resource);
    const stack = caller?.isExternal ? undefined : caller?.nested?.stack;
    // An empty template is drawn too, so that resources can be added to it. One past a limit has no children either.
    const isWalked = children.length > 0 || stack?.template.resources.size === 0;
    if (!caller || !stack || !isWalked || stack.secrets.isOutside) return;
    const scope = this.members.idPath(key);
    const isInline = caller.nestedTemplate?.isInline === true;
    const file = stack.nesting.path;
    if (!isInline) {
      const uses = totalCount(this.members.standsFor(key));
      this.scopes.push({
        id: scope,
        file,
        path: this.members.firstMemberPath(source.resource),
        caller: originOf(node),
        uses,
      });
    }
    const inlineCaller = isInline ? originOf(node) : undefined;
    const [graph, depth] = [this.graphOf(stack), source.resource.length];
    this.addStack(key, { scope, stack, graph, depth, inlineCaller, holders: [...drawn.holders, node] });
  }

  /** A folded copy and its contents are drawn by the first copy and its contents. */
  private addCopy({ key }: BuiltResource, firstCopy: GraphNode, copyKey: Key, firstKey: Key): void {
    this.hidden.add(key);
    this.nodesByKey.set(key, this.nodesByKey.get(firstKey + key.slice(copyKey.length)) ?? firstCopy);
    for (const child of this.members.childrenOf(key)) this.addCopy(child, firstCopy, copyKey, firstKey);
  }

  /** The first stand-in for something outside the stack becomes its node. Every other one is an alias. */
  private resolveStandIns({ scope, stack, graph, inlineCaller }: DrawnStack, outsiders: OutsideIndex): void {
    for (const standIn of graph.nodes) {
      if (standIn.nature !== 'stand-in' || !standIn.path) continue;
      const id = scopedIdOf(standIn, scope);
      const key = idAt(stack, standIn.path) ?? outsiders.namedAt(stack, standIn.path, standIn.role);
      const known = this.nodeOf(key);
      if (known) {
        this.aliases.set(id, aliasOf(standIn, scope, known.id));
        this.nodes.delete(id);
      } else if (key !== undefined) {
        const origin = inlineCaller ?? { scope, id: standIn.id };
        const node = scope === TOP_SCOPE ? standIn : { ...standIn, id, origin };
        this.nodes.set(id, node);
        this.nodesByKey.set(key, node);
      } else if (!namedOutsideUntakenBranches(graph).has(standIn.id)) this.nodes.delete(id);
    }
  }

  private addEdges({ scope, stack, graph, inlineCaller }: DrawnStack): void {
    for (const { edge, outputPath } of graphInScope(graph, scope, inlineCaller).edges) {
      // An edge that reads an ID from a nested template's output leads to the resource that has this ID.
      const behindOutput = outputPath && this.nodeOf(idAt(stack, outputPath));
      const to = behindOutput?.id ?? this.aliases.get(edge.to)?.to ?? edge.to;
      if (this.nodes.has(edge.from) && this.nodes.has(to))
        this.edges.push(to === edge.to ? edge : redirectedEdge(edge, to, inlineCaller !== undefined));
    }
  }
}

/** The ids of what a template really names. A resource that is off is still drawn, and so is what it names. */
const namedOutsideUntakenBranches = oncePer((graph: Graph) => {
  const off = new Set(
    allNodes(graph)
      .filter(({ enabled }) => !enabled)
      .map(({ id }) => id),
  );
  return new Set(graph.edges.filter(({ active, from }) => active || off.has(from)).map(({ to }) => to));
});

/** These two give the same value for what is unchanged, so that two pictures are compared quickly. */
const scopedIdOf = lastPer((node: GraphNode, scope: string) => scopedId(scope, node.id));
const aliasOf = lastPer(
  ({ role, value }: GraphNode, scope: string, to: string): StandInAlias => ({ scope, role, value, to }),
);

/** Returns the key of the resource whose ID the value at a path of a template is. */
function idAt({ evaluator, template }: Stack, path: Path): Key | undefined {
  const resource = resourceWithId(evaluator.resolve(at(template.data, ...path)));
  return resource && keyOfPath(resource);
}

/** Finds the thing in the model that a stand-in names. */
class OutsideIndex {
  private readonly byRole: Partial<Record<Role, ReadonlyMap<Key, NamedThing>>>;
  private readonly byName = new Map<Role, ReadonlyMap<string, NamedThing[]>>();

  constructor({ networks, subnets, ports, floatingIps, routers, servers }: NetworkModel) {
    this.byRole = {
      network: networks,
      subnet: subnets,
      port: ports,
      'floating-ip': floatingIps,
      router: routers,
      server: servers,
    };
  }

  namedAt({ evaluator, template, nesting }: Stack, path: Path, role: Role): Key | undefined {
    const value = evaluator.resolve(at(template.data, ...path));
    const term = termOf(value);
    const name = typeof value === 'string' ? value : term?.kind === 'parameter' && `?${term.name}`;
    const index = this.indexOf(role);
    const isFirstNamedHere = ({ source, isOutside }: NamedThing): boolean =>
      isOutside && source.file === nesting.path && startsWith(path, source.path);
    return ((name ? index.get(name)?.[0] : undefined) ?? index.get('')?.find(isFirstNamedHere))?.key;
  }

  /** Things are listed by their name, by `?` and the parameter that lacks a value, or else by the empty text. */
  private indexOf(role: Role): ReadonlyMap<string, NamedThing[]> {
    const nameOf = ({ name }: NamedThing): string => {
      const doubt = doubtIn(name);
      return knownValue(name) ?? (doubt?.cause === 'parameter' ? `?${doubt.name}` : '');
    };
    const index = this.byName.get(role) ?? groupBy(this.byRole[role]?.values() ?? [], nameOf);
    this.byName.set(role, index);
    return index;
  }
}
