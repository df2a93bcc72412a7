import type { GraphNode, Hue } from '../graph';
import type { Key, NetworkModel, Port, Subnet } from '../network';
import { knownValue } from '../network';
import type { EdgeIndex } from './edge-index';
import { displayName, distinctEndings } from './fields';
import type { NamedThing, StackGraph } from './stack-graph';

/** A network that gets a box. A subnet whose network is not known gets one too. */
export interface NetworkBox {
  readonly node: GraphNode;
  readonly title: string;
  /** Its path, or its name if it is outside the stack. */
  readonly reference: string;
  readonly hue: Hue;
  readonly subnets: { readonly node: GraphNode; readonly range: string }[];
  readonly parts: GraphNode[];
}

export class NetworkBoxes {
  readonly all: NetworkBox[] = [];
  /** By the node id of a network or of one of its subnets. */
  private readonly byNode = new Map<string, NetworkBox>();
  private nextHue = 0;
  /** What to call a network that is given no name, by its key. */
  private readonly endings: ReadonlyMap<Key, string>;

  constructor(
    model: NetworkModel,
    private readonly graph: StackGraph,
    edges: EdgeIndex,
  ) {
    this.endings = distinctEndings(
      [...model.networks.values()].flatMap(({ key, isOutside }) => (isOutside ? [] : key)),
    );
    for (const network of model.networks.values()) {
      const node = graph.nodeOrStandIn(network, 'network');
      if (node && !this.byNode.has(node.id))
        this.addBox(node, network, knownValue(network.isExternal) === true);
    }
    for (const subnet of model.subnets.values()) this.addBuiltSubnet(subnet, edges);

    // What is left is not built, or is only named by types that the model does not know.
    const isPluggedInto = ({ id }: GraphNode): boolean =>
      edges
        .to(id)
        .some(
          ({ kind, from }) =>
            kind === 'attachment' && ['port', 'subnet'].includes(edges.nodes.get(from)?.role ?? ''),
        );
    const remaining = (): GraphNode[] => [...graph.nodes.values()].filter(({ id }) => !this.byNode.has(id));
    for (const node of remaining())
      if (node.role === 'network' || (node.role === 'other' && isPluggedInto(node)))
        this.addBox(node, undefined, node.layoutRow === 'external');
    for (const node of remaining())
      if (node.role === 'subnet') this.addSubnet(node, node.name, this.attachedTo(node, edges), undefined);
  }

  ofNode(id: string | undefined): NetworkBox | undefined {
    return id === undefined ? undefined : this.byNode.get(id);
  }

  /** Returns the box of a network or subnet. */
  ofKey(key: Key | undefined): NetworkBox | undefined {
    return this.ofNode(this.graph.nodeOf(key)?.id);
  }

  ofPort({ network, fixedIps }: Port): NetworkBox | undefined {
    return this.ofKey(knownValue(network)) ?? this.ofKey(knownValue(fixedIps.items[0]?.subnet));
  }

  /** Returns the box that a node's own template plugs it into. */
  attachedTo({ id }: GraphNode, edges: EdgeIndex): NetworkBox | undefined {
    return this.ofNode(
      edges.from(id).find(({ kind, to }) => kind === 'attachment' && this.byNode.has(to))?.to,
    );
  }

  private addBuiltSubnet(subnet: Subnet, edges: EdgeIndex): void {
    const node = this.graph.nodeOrStandIn(subnet, 'subnet');
    if (!node || this.byNode.has(node.id)) return;
    const box = this.ofKey(knownValue(subnet.network)) ?? this.attachedTo(node, edges);
    const name = (subnet.isOutside ? displayName(subnet.name) : undefined) ?? node.name;
    this.addSubnet(node, knownValue(subnet.cidr) ?? name, box, subnet);
  }

  private addSubnet(
    node: GraphNode,
    range: string,
    box: NetworkBox | undefined,
    subnet: Subnet | undefined,
  ): void {
    if (!box) this.addBox(node, subnet, false);
    else {
      box.subnets.push({ node, range });
      this.byNode.set(node.id, box);
    }
  }

  private addBox(node: GraphNode, thing: NamedThing | undefined, isExternal: boolean): void {
    const name = thing && (thing.isOutside ? displayName(thing.name) : knownValue(thing.name));
    const ending = this.endings.get(thing?.key ?? '');
    const title = name || (ending?.includes('/') ? ending : node.name);
    const reference = thing && !thing.isOutside ? thing.key : title;
    const box = {
      node,
      title,
      reference,
      hue: isExternal ? 'external' : this.nextHue++,
      subnets: [],
      parts: [],
    } satisfies NetworkBox;
    this.all.push(box);
    this.byNode.set(node.id, box);
  }
}
