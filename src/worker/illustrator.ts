import { deepEqual } from 'fast-equals';
import {
  Analyser,
  type Analysis,
  type AnalysisOptions,
  analyse,
  expansionOf,
  topStack,
} from '../hot/analyse';
import type { Graph } from '../hot/graph';
import { read } from '../hot/model';
import { type Totals, totalsOf } from '../hot/preview';
import {
  boxOf,
  type Dot,
  loadDot,
  type Positions,
  placeNewcomers,
  type Routes,
  routeEdges,
  tidy,
} from '../layout';
import type { Drawing, DrawRequest } from './drawing';
import { RenameTracker } from './renames';

const NOTHING: Graph = { nodes: [], edges: [] };

/** Turns texts into drawings. It remembers the last one, so that only what is new gets placed. */
export class Illustrator {
  private dot: Promise<Dot> | undefined;
  private readonly analyser = new Analyser();
  private analysed: { text: string; options: AnalysisOptions; analysis: Analysis } | undefined;
  private routed: { geometry: unknown; routes: Routes } | undefined;
  private drawn: { sheet: string; goodText: string; graph: Graph; renames: RenameTracker } | undefined;

  async draw(request: DrawRequest): Promise<Drawing> {
    const { sheet, text, lastGood = '' } = request;
    const before = this.drawn?.sheet === sheet ? this.drawn : undefined;
    const { graph: fresh, ...analysis } = this.analyse(text, request.options);
    const freshText = analysis.doubt?.kind === 'flattened' ? '' : text;
    const goodText = fresh ? freshText : (before?.goodText ?? lastGood);
    const graph = fresh ?? before?.graph ?? analyse(lastGood).graph ?? NOTHING;

    const renames = before?.renames ?? new RenameTracker();
    // Saved positions are trusted as they are: on a new sheet nothing is a newcomer.
    const { newcomers, renamed } = renames.compare(before?.graph ?? graph, graph, request.typed);
    const known = { ...request.positions };
    for (const [from, to] of renamed) if (known[from]) known[to] = known[from];
    const positions = graph.nodes.some(({ id }) => known[id])
      ? placeNewcomers(graph, known, newcomers)
      : { ...known, ...(await this.tidy(graph)) };

    this.drawn = { sheet, goodText, graph, renames };
    return { text, analysis, goodText, graph, positions, routes: this.route(graph, positions) };
  }

  async tidy(graph: Graph): Promise<Positions> {
    if (graph.nodes.length === 0) return {};
    this.dot ??= loadDot();
    return tidy(graph, await this.dot);
  }

  async total(text: string, options: AnalysisOptions): Promise<Totals | undefined> {
    const top = topStack(text, options);
    return top && totalsOf(top);
  }

  private analyse(text: string, options: AnalysisOptions): Analysis {
    if (this.analysed?.text !== text || !deepEqual(this.analysed.options, options))
      this.analysed = {
        text,
        options,
        analysis: this.analyser.analyse(text, withDeclaredValues(text, options)),
      };
    return this.analysed.analysis;
  }

  /** Most keystrokes change no box and no wire. */
  private route(graph: Graph, positions: Positions): Routes {
    const geometry = [
      graph.nodes.map((node) => [node.id, boxOf(node, positions[node.id] ?? { x: 0, y: 0 })]),
      graph.edges.map(({ id, kind, structural, active, hue }) => [id, kind, structural, active, hue]),
    ];
    if (!this.routed || !deepEqual(this.routed.geometry, geometry))
      this.routed = { geometry, routes: routeEdges(graph, positions) };
    return this.routed.routes;
  }
}

/** A value on trial outlives its parameter, for undo's sake, and Heat would refuse it. */
function withDeclaredValues(text: string, options: AnalysisOptions): AnalysisOptions {
  const tried = Object.entries(options.parameters ?? {});
  if (tried.length === 0) return options;
  const reading = read(expansionOf(text, options)?.text ?? text);
  const declared = tried.filter(
    ([name]) => reading.status === 'template' && reading.template.parameters.has(name),
  );
  return { ...options, parameters: Object.fromEntries(declared) };
}
