import { deepEqual } from 'fast-equals';
import { type LiveLayout, VIEWS } from '../diagram';
import {
  Analyser,
  type Analysis,
  type AnalysisOptions,
  analyse,
  expansionOf,
  topStack,
} from '../hot/analyse';
import {
  CLEAR_LENS,
  countResources,
  defaultView,
  followLens,
  type Graph,
  type GraphEdge,
  type Lens,
  type View,
} from '../hot/graph';
import { read } from '../hot/model';
import { type Totals, totalsOf } from '../hot/network';
import {
  type Positions,
  routeWiring,
  routingInputBetween,
  type Terminal,
  type WireRoutes,
  withRenamed,
} from '../layout';
import type { Drawing, DrawRequest } from './drawing';
import { RenameTracker } from './renames';

const EMPTY_GRAPH: Graph = { nodes: [], edges: [] };

interface Drawn {
  readonly fileKey: string;
  readonly goodText: string;
  readonly graph: Graph;
  readonly view: View;
  readonly renames: RenameTracker;
}

/** Turns texts into drawings. It remembers the last drawing, so that only new nodes are placed. */
export class SceneBuilder {
  private options: AnalysisOptions = {};
  private readonly analyser = new Analyser();
  private analysed: { text: string; options: AnalysisOptions; analysis: Analysis } | undefined;
  private readonly layouts: Partial<Record<View, LiveLayout>> = {};
  private drawn: Drawn | undefined;

  async draw(request: DrawRequest): Promise<Drawing> {
    const { fileKey, text, lastGood = '', lens: asked = CLEAR_LENS } = request;
    const before = this.drawn?.fileKey === fileKey ? this.drawn : undefined;
    this.options = request.options ?? this.options;
    const { graph: fresh, ...analysis } = this.analyse(text, this.options);
    const freshText = analysis.pasteProblem?.kind === 'flattened' ? '' : text;
    const goodText = fresh ? freshText : (before?.goodText ?? lastGood);
    // Most keystrokes change nothing that is drawn. The graph then keeps its identity, and the layout is reused.
    const isRedrawn = !before || (fresh && !deepEqual(fresh, before.graph));
    const graph = isRedrawn ? (fresh ?? analyse(lastGood).graph ?? EMPTY_GRAPH) : before.graph;

    const renames = before?.renames ?? new RenameTracker();
    // Saved positions are trusted as they are, so no node counts as new in the first drawing of a file.
    const { newcomers, renamed } = renames.compare(before?.graph ?? graph, graph, request.typed);
    const lens = followLens(asked, graph, renamed);
    let known = request.positions;
    for (const [from, to] of renamed) known = withRenamed(known, from, to, lens);

    const view = viewOf(request, graph);
    const layout = await this.layoutFor(view).update({
      graph,
      positions: known,
      filter: lens,
      requested: { positions: request.positions, filter: asked },
      newcomers,
      renamed,
      typed: request.typed,
      continues: before?.view === view,
    });
    this.drawn = { fileKey, goodText, graph, view, renames };
    return { text, analysis, goodText, graph, view, ...layout, ...(lens !== asked && { lens }) };
  }

  /** Returns positions worked out from scratch. */
  async tidy(graph: Graph, view: View, lens: Lens): Promise<Positions> {
    return this.layoutFor(view).tidy(graph, lens);
  }

  async route(terminals: ReadonlyMap<string, Terminal>, edges: readonly GraphEdge[]): Promise<WireRoutes> {
    return routeWiring(routingInputBetween(terminals, edges));
  }

  async total(text: string, options: AnalysisOptions): Promise<Totals | undefined> {
    const top = topStack(text, options);
    return top && totalsOf(top);
  }

  private layoutFor(view: View): LiveLayout {
    this.layouts[view] ??= VIEWS[view].createLiveLayout();
    return this.layouts[view];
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
}

/**
 * Chooses the view. The stack's size decides only while no node has a position, so the view never flips during an
 * edit.
 */
function viewOf({ view, positions }: DrawRequest, graph: Graph): View {
  const isNewPicture = Object.keys(positions).length === 0 && countResources(graph) > 1;
  if (isNewPicture) return defaultView(graph);
  return view ?? (graph.nodes.some(({ id }) => positions[id]) ? 'resources' : defaultView(graph));
}

/** Drops the trial values of undeclared parameters. The page keeps those for undo, but Heat would refuse them. */
function withDeclaredValues(text: string, options: AnalysisOptions): AnalysisOptions {
  const tried = Object.entries(options.parameters ?? {});
  if (tried.length === 0) return options;
  const reading = read(expansionOf(text, options)?.text ?? text);
  const declared = tried.filter(
    ([name]) => reading.status === 'template' && reading.template.parameters.has(name),
  );
  return { ...options, parameters: Object.fromEntries(declared) };
}
