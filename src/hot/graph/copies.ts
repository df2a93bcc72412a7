import { typeLabel } from '../kinds';
import { edgeId, type Graph, type GraphEdge, type GraphNode } from './graph';

/** One of the resources of a type whose names differ only in a number. */
interface Numbered {
  readonly node: GraphNode;
  readonly index: string;
}

export function hasCopies({ nodes }: Graph): boolean {
  return nodes.some(({ copies }) => copies) || setsOfCopies(nodes).length > 0;
}

/** Draws each set of numbered copies as its first, stacked, with the wires of them all. */
export function foldCopies(graph: Graph): Graph {
  const stacks = setsOfCopies(graph.nodes).flatMap(stacked);
  const homes = new Map(
    stacks.flatMap((stack) => [stack, ...(stack.copies ?? [])].map(({ id }) => [id, stack])),
  );
  const homeOf = (id: string): string => homes.get(id)?.id ?? id;

  const edges = new Map<string, GraphEdge>();
  // When edges are merged, a written edge takes precedence over one that Heat adds.
  const writtenFirst = graph.edges.toSorted(
    (a, b) => Number(a.kind === 'implicit') - Number(b.kind === 'implicit'),
  );
  for (const edge of writtenFirst) {
    const [from, to] = [homeOf(edge.from), homeOf(edge.to)];
    const key = edgeId(from, to);
    const first = edges.get(key);
    if (from === to || (first && edge.kind === 'implicit')) continue;
    edges.set(
      key,
      first
        ? {
            ...first,
            active: first.active || edge.active,
            paths: [...first.paths, ...edge.paths],
            copies: [...(first.copies ?? []), edge.id],
          }
        : { ...edge, from, to },
    );
  }
  return {
    nodes: graph.nodes.filter(({ id }) => homeOf(id) === id).map((node) => homes.get(node.id) ?? node),
    edges: [...edges.values()],
  };
}

/** A name may hold several numbers. The first one in which it differs from another counts. */
function setsOfCopies(nodes: readonly GraphNode[]): Numbered[][] {
  // Networks are not folded, since their colours tell wires apart. Groups are already drawn as stacked cards.
  let left = nodes.filter(({ nature, shape, count }) => nature === 'resource' && shape !== 'bar' && !count);
  const sets: Numbered[][] = [];
  for (let position = 1; left.length > 1; position += 2) {
    const byPattern = new Map<string, Numbered[]>();
    for (const node of left) {
      const parts = node.name.split(/(\d+)/);
      const index = parts[position];
      if (index === undefined) continue;
      const pattern = JSON.stringify([node.type, parts.with(position, '')]);
      if (!byPattern.get(pattern)?.push({ node, index })) byPattern.set(pattern, [{ node, index }]);
    }
    const found = [...byPattern.values()];
    sets.push(...found.filter((set) => set.length > 1));
    left = found.flatMap((set) => (set.length > 1 ? [] : set.map(({ node }) => node)));
  }
  return sets;
}

/** The card for a set of copies, which says only what is true of all of them. */
function stacked(set: readonly Numbered[]): GraphNode[] {
  const sorted = set.toSorted((a, b) => Number(a.index) - Number(b.index));
  const nodes = sorted.map(({ node }) => node);
  const [first, ...copies] = nodes;
  if (!first) return [];
  const detail = nodes.map(({ name }) => name).join(', ');
  const shared = first.chips.filter((chip) =>
    copies.every(({ chips }) => chips.some(({ text }) => text === chip.text)),
  );
  return [
    {
      ...first,
      subtitle: copies.every(({ subtitle }) => subtitle === first.subtitle)
        ? first.subtitle
        : typeLabel(first.type ?? ''),
      chips: [{ text: sorted.map(({ index }) => index).join(', '), tone: 'plain', detail }, ...shared],
      count: { text: String(nodes.length), tone: 'plain', detail },
      enabled: nodes.some(({ enabled }) => enabled),
      copies,
    },
  ];
}
