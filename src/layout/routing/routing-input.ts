import type { Graph, GraphEdge, GraphNode } from '../../hot/graph';
import { lastPer } from '../../hot/model';
import type { Position, Positions } from '../geometry';
import { boxOf } from '../sizes';
import { type Bundle, bundlesOf, type LabelledEdge } from './bundles';
import type { Terminal } from './terminals';

/** The router's input: the wires, and by id the boxes that the wires join or go around. */
export interface RoutingInput {
  readonly terminals: ReadonlyMap<string, Terminal>;
  readonly wires: readonly WireToRoute[];
}

export interface WireToRoute {
  readonly edge: GraphEdge;
  readonly from: Terminal;
  readonly to: Terminal;
  readonly bundle: Bundle;
}

/**
 * Heat's implicit dependencies grow with the square of the stack's size, and are shown only for a selection.
 * If there are more than this, none of them is routed.
 */
const MAX_IMPLICIT = 300;

export function routingInputOf({ nodes, edges }: Graph, positions: Positions): RoutingInput {
  const terminals = new Map<string, Terminal>();
  for (const node of nodes) {
    const position = positions[node.id];
    if (position) terminals.set(node.id, terminalOf(node, position));
  }
  return routingInputBetween(terminals, edges);
}

export function routingInputBetween(
  terminals: RoutingInput['terminals'],
  edges: readonly LabelledEdge[],
): RoutingInput {
  const routesImplicit = edges.filter(({ kind }) => kind === 'implicit').length <= MAX_IMPLICIT;
  const wires: WireToRoute[] = [];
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
