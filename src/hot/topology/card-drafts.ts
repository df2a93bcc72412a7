import type { GraphEdge, GraphNode } from '../graph';
import { oncePer } from '../model';
import { type Doubt, keyOfPath, type NetworkModel } from '../network';
import type { EdgeIndex } from './edge-index';
import type { LikeMembers } from './like-members';
import type { NetworkBox, NetworkBoxes } from './networks';
import type { StackGraph } from './stack-graph';
import type { CardLink, CardRow, TopologyCard } from './topology';

export type RowDraft = Omit<CardRow, 'parts'> & { readonly parts: GraphNode[] };

/** A card while rows are still being added to it. */
export interface CardDraft extends Pick<TopologyCard, 'node' | 'icon' | 'subtitle' | 'count' | 'group'> {
  /** Set if it is a server, router or load balancer in the model. */
  readonly key?: string | undefined;
  /** The name of something outside the stack. Other titles are chosen when all cards are known. */
  readonly title?: string | undefined;
  /** What the subtitle says after its first fact, unless a nested file takes that place. */
  readonly secondFact?: string | undefined;
  readonly parts: GraphNode[];
  readonly rows: RowDraft[];
  /** The networks that it is on, in the order of its interfaces. */
  readonly plugs: Plug[];
  readonly doubts: Pick<Doubt, 'text'>[];
}

export interface Plug {
  readonly box: NetworkBox;
  readonly edge?: GraphEdge | undefined;
  /** A floating IP, or a mere mention of an external network, never puts a card in that network's box. */
  readonly isRemote?: boolean;
}

type Given<Draft, Lists extends keyof Draft> = Omit<Draft, Lists>;

/** A thousand cards may refer to one security group. An edit of its rules then changes just the card that owns it. */
const withoutChips = oncePer((node: GraphNode): GraphNode => ({ ...node, chips: [] }));

/** Collects the cards, and makes sure that each node gets just one place. */
export class CardDrafts {
  readonly cards: CardDraft[] = [];
  readonly links: CardLink[] = [];
  private readonly places = new Map<
    string,
    { readonly card: CardDraft; readonly row?: RowDraft | undefined }
  >();

  constructor(
    readonly model: NetworkModel,
    readonly members: LikeMembers,
    readonly graph: StackGraph,
    readonly edges: EdgeIndex,
    readonly networks: NetworkBoxes,
  ) {}

  isPlaced({ id }: GraphNode): boolean {
    return this.places.has(id) || this.networks.ofNode(id) !== undefined;
  }

  placeOf(
    id: string | undefined,
  ): { readonly card: CardDraft; readonly row?: RowDraft | undefined } | undefined {
    return id === undefined ? undefined : this.places.get(id);
  }

  addCard(heading: Given<CardDraft, 'parts' | 'rows' | 'plugs' | 'doubts'>): CardDraft {
    const card = { parts: [], rows: [], plugs: [], doubts: [], ...heading };
    this.cards.push(card);
    this.places.set(card.node.id, { card });
    return card;
  }

  /** The row is a reference if its node has a place already. */
  addRow(card: CardDraft, given: Given<RowDraft, 'parts' | 'depth'> & { depth?: number }): RowDraft {
    const isReference = given.isReference || this.isPlaced(given.node);
    const reference = isReference && { isReference, node: withoutChips(given.node) };
    const row: RowDraft = { depth: 0, parts: [], ...given, ...reference };
    card.rows.push(row);
    if (!isReference) this.places.set(row.node.id, { card, row });
    return row;
  }

  /** Adds the nodes that have no place yet to a row, or without one to the card's heading. */
  addParts(card: CardDraft, row: RowDraft | undefined, nodes: readonly (GraphNode | undefined)[]): void {
    for (const node of nodes) {
      if (!node || this.isPlaced(node)) continue;
      (row ?? card).parts.push(node);
      this.places.set(node.id, { card, row });
    }
  }

  /** Notes the doubts that the user can settle. What the cloud decides at launch is no fault of the template. */
  addDoubts(card: CardDraft, ...doubts: readonly (Doubt | undefined)[]): void {
    for (const doubt of doubts)
      if (doubt?.cause === 'parameter' || doubt?.cause === 'file') card.doubts.push(doubt);
  }

  /** Returns the node of the resource in which something is written. */
  writerOf(
    link: { readonly source: { readonly resource: readonly string[] } } | null | undefined,
  ): GraphNode | undefined {
    return link ? this.graph.nodeOf(keyOfPath(link.source.resource)) : undefined;
  }

  /** Returns the written edge by which a node is plugged into a network. */
  edgeInto(node: GraphNode | undefined, box: NetworkBox | undefined): GraphEdge | undefined {
    return (
      node &&
      box &&
      this.edges
        .from(node.id)
        .find(({ to, kind }) => kind === 'attachment' && this.networks.ofNode(to) === box)
    );
  }
}
