import { deepEqual } from 'fast-equals';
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
import { type Totals, totalsOf } from '../hot/preview';
import {
  cablingOf,
  type Dot,
  layOutTopology,
  loadDot,
  type Positions,
  placeBeside,
  placeNewcomers,
  Rerouter,
  type Routes,
  routeWiring,
  type Terminal,
  type TopologyLayout,
  tidy,
  wiringBetween,
  wiringOf,
  withRenamed,
} from '../layout';
import type { Drawing, DrawRequest } from './drawing';
import { RenameTracker } from './renames';
import { TypingRun } from './typing-run';

const NOTHING: Graph = { nodes: [], edges: [] };
/** For more nodes than this, finding each a free spot is slower than Tidy, and gives a worse picture. */
const MOST_NEWCOMERS = 40;

interface Drawn {
  readonly sheet: string;
  readonly goodText: string;
  readonly graph: Graph;
  readonly lens: Lens;
  readonly renames: RenameTracker;
  readonly layout?: TopologyLayout;
  /** Of the Resources view. */
  readonly wired?: Pick<Drawing, 'positions' | 'routes'>;
  readonly run?: TypingRun | undefined;
}

/** Turns texts into drawings. It remembers the last one, so that only what is new gets placed. */
export class Illustrator {
  private dot: Promise<Dot> | undefined;
  private options: AnalysisOptions = {};
  private readonly analyser = new Analyser();
  private analysed: { text: string; options: AnalysisOptions; analysis: Analysis } | undefined;
  private readonly cables = new Rerouter();
  private readonly wires = new Rerouter();
  private drawn: Drawn | undefined;

  async draw(request: DrawRequest): Promise<Drawing> {
    const { sheet, text, lastGood = '', lens: asked = CLEAR_LENS } = request;
    const before = this.drawn?.sheet === sheet ? this.drawn : undefined;
    this.options = request.options ?? this.options;
    const { graph: fresh, ...analysis } = this.analyse(text, this.options);
    const freshText = analysis.doubt?.kind === 'flattened' ? '' : text;
    const goodText = fresh ? freshText : (before?.goodText ?? lastGood);
    // Most keystrokes change nothing that is drawn, and all that follows tells so by the graph's identity.
    const isRedrawn = !before || (fresh && !deepEqual(fresh, before.graph));
    const graph = isRedrawn ? (fresh ?? analyse(lastGood).graph ?? NOTHING) : before.graph;

    const renames = before?.renames ?? new RenameTracker();
    // Saved positions are trusted as they are: on a new sheet nothing is a newcomer.
    const { newcomers, renamed } = renames.compare(before?.graph ?? graph, graph, request.typed);
    const lens = followLens(asked, graph, renamed);
    let known = request.positions;
    for (const [from, to] of renamed) known = withRenamed(known, from, to, lens);
    const drawn = { sheet, goodText, graph, lens, renames };
    const shown = { text, analysis, goodText, graph, ...(lens !== asked && { lens }) };

    if (viewOf(request, graph) === 'topology') {
      const last = before?.layout;
      const isUntouched = last && deepEqual([last.positions, before.lens], [request.positions, asked]);
      const run = isUntouched && request.typed ? (before.run ?? new TypingRun(last)) : undefined;
      for (const [from, to] of renamed) run?.rename(from, to, lens);
      const layOut = (): TopologyLayout => {
        const from = last && run?.restore({ positions: known, homes: last.homes });
        return layOutTopology(graph, from?.positions ?? known, lens, (from ?? last)?.homes);
      };
      const layout = isUntouched && !isRedrawn ? last : layOut();
      const { scene, positions } = layout;
      this.drawn = { ...drawn, layout, run };
      return { ...shown, positions, routes: this.cables.route(cablingOf(scene)), topology: scene };
    }

    const positions = await this.place(graph, known, newcomers);
    const last = isRedrawn ? undefined : before.wired;
    const wired =
      last && deepEqual(last.positions, positions)
        ? last
        : { positions, routes: this.wires.route(wiringOf(graph, positions)) };
    this.drawn = { ...drawn, wired };
    return { ...shown, ...wired };
  }

  /** Positions from scratch: for the Topology view if it is given the lens of that. */
  async tidy(graph: Graph, lens?: Lens): Promise<Positions> {
    if (lens) return layOutTopology(graph, {}, lens).positions;
    if (graph.nodes.length === 0) return {};
    this.dot ??= loadDot();
    return tidy(graph, await this.dot);
  }

  async route(terminals: ReadonlyMap<string, Terminal>, edges: readonly GraphEdge[]): Promise<Routes> {
    return routeWiring(wiringBetween(terminals, edges));
  }

  async total(text: string, options: AnalysisOptions): Promise<Totals | undefined> {
    const top = topStack(text, options);
    return top && totalsOf(top);
  }

  private async place(graph: Graph, known: Positions, newcomers: ReadonlySet<string>): Promise<Positions> {
    const nodes = graph.nodes.filter(({ id }) => !known[id]);
    if (nodes.length < graph.nodes.length && nodes.length <= MOST_NEWCOMERS)
      return placeNewcomers(graph, known, newcomers);
    const edges = graph.edges.filter(({ from, to }) => !known[from] && !known[to]);
    return placeBeside(graph, known, await this.tidy({ nodes, edges }));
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

/** The size of the stack decides only while nothing has a place, so the view never flips during an edit. */
function viewOf({ view, positions }: DrawRequest, graph: Graph): View {
  const isNewPicture = Object.keys(positions).length === 0 && countResources(graph) > 1;
  if (isNewPicture) return defaultView(graph);
  return view ?? (graph.nodes.some(({ id }) => positions[id]) ? 'resources' : defaultView(graph));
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
