import type { Graph, GraphEdge, GraphNode } from '../../hot/graph';
import { lastPer } from '../../hot/model';
import type { Position, Positions } from '../geometry';
import { boxOf } from '../sizes';
import { type Bundle, bundlesOf } from './bundles';
import type { Terminal } from './doors';

/** What there is to route: wires, and by id the boxes that they join or go around. */
export interface Wiring {
  readonly terminals: ReadonlyMap<string, Terminal>;
  readonly wires: readonly Wire[];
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
  const terminals = new Map<string, Terminal>();
  for (const node of nodes) {
    const position = positions[node.id];
    if (position) terminals.set(node.id, terminalOf(node, position));
  }
  return wiringBetween(terminals, edges);
}

export function wiringBetween(terminals: Wiring['terminals'], edges: readonly GraphEdge[]): Wiring {
  const routesImplicit = edges.filter(({ kind }) => kind === 'implicit').length <= MAX_IMPLICIT;
  const wires: Wire[] = [];
  for (const [edge, bundle] of bundlesOf(edges)) {
    const from = terminals.get(edge.from);
    const to = terminals.get(edge.to);
    if (from && to && (routesImplicit || edge.kind !== 'implicit')) wires.push({ edge, from, to, bundle });
  }
  return { terminals, wires };
}

const terminalOf = lastPer(
  (node: GraphNode, position: Position): Terminal => ({
    box: boxOf(node, position),
    isBar: node.shape === 'bar',
  }),
);
