import type { Graph, GraphEdge } from '../../hot/graph';
import type { Positions } from '../geometry';
import { boxOf } from '../sizes';
import { type Bundle, bundlesOf } from './bundles';
import type { Terminal } from './doors';

/** What there is to route: edges, and by id the boxes that they join or go around. */
export interface Wiring {
  readonly terminals: ReadonlyMap<string, Terminal>;
  readonly edges: readonly GraphEdge[];
}

export interface Wire {
  readonly edge: GraphEdge;
  readonly from: Terminal;
  readonly to: Terminal;
  readonly bundle: Bundle;
}

/** Heat's own waits grow with the square of the stack, and only show on selection. Past this they get no route. */
const MAX_IMPLICIT = 300;

export function wiringOf({ nodes, edges }: Graph, positions: Positions): Wiring {
  const terminals = new Map(
    nodes.flatMap((node): [string, Terminal][] => {
      const position = positions[node.id];
      return position ? [[node.id, { box: boxOf(node, position), isBar: node.shape === 'bar' }]] : [];
    }),
  );
  return { terminals, edges };
}

/** The edges that get a route. */
export function wiresOf({ terminals, edges }: Wiring): Wire[] {
  const routesImplicit = edges.filter(({ kind }) => kind === 'implicit').length <= MAX_IMPLICIT;
  return Array.from(bundlesOf(edges)).flatMap(([edge, bundle]) => {
    const [from, to] = [terminals.get(edge.from), terminals.get(edge.to)];
    return from && to && (routesImplicit || edge.kind !== 'implicit') ? [{ edge, from, to, bundle }] : [];
  });
}
