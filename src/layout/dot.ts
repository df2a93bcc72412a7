import type { Graphviz } from '@hpcc-js/wasm-graphviz';
import type { Point } from './geometry';

export interface DotEdge {
  readonly upper: number;
  readonly lower: number;
  readonly sameRow: boolean;
  readonly weight: number;
}

/**
 * Has Graphviz rank and order boxes of the given widths, and returns their centres. The `y` of a centre is
 * only good for telling which boxes share a rank.
 */
export type Dot = (widths: readonly number[], edges: readonly DotEdge[], gap: number) => Point[];

const POINTS_PER_INCH = 72;

/** Graphviz is large, so it is fetched only when the first graph has to be arranged. */
export async function loadDot(): Promise<Dot> {
  const { Graphviz } = await import('@hpcc-js/wasm-graphviz');
  const graphviz = await Graphviz.load();
  return (widths, edges, gap) => run(graphviz, widths, edges, gap);
}

function run(graphviz: Graphviz, widths: readonly number[], edges: readonly DotEdge[], gap: number): Point[] {
  // Nodes are identified by number, so that no user's text is ever parsed as DOT.
  const source = [
    `digraph { splines=none; nodesep=${gap / POINTS_PER_INCH}; ${widths.length > 150 ? 'nslimit=2; mclimit=0.5;' : 'mclimit=4;'}`,
    'node [shape=box fixedsize=true height=0.5 label=""];',
    ...widths.map((width, index) => `${index} [width=${width / POINTS_PER_INCH}];`),
    ...edges.map(
      ({ upper, lower, sameRow, weight }) =>
        `${upper} -> ${lower} [weight=${weight} minlen=${sameRow ? 0 : 1}];`,
    ),
    '}',
  ].join('\n');

  const centres: Point[] = [];
  for (const line of graphviz.layout(source, 'plain', 'dot').split('\n')) {
    const [kind, index, x, y] = line.split(' ');
    if (kind === 'node')
      centres[Number(index)] = { x: Number(x) * POINTS_PER_INCH, y: -Number(y) * POINTS_PER_INCH };
  }
  return centres;
}
