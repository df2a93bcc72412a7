import { deepEqual } from 'fast-equals';
import { type LiveLayout, VIEWS, type ViewContent } from '../diagram';
import { type AnalysisOptions, launchFor, topStack } from '../hot/analyse';
import { type GraphEdge, resourceId } from '../hot/graph';
import { type Totals, totalsOf } from '../hot/network';
import type { Diagnostic } from '../hot/rules';
import {
  countResources,
  defaultView,
  findScope,
  NO_FILTER,
  outermostId,
  scopedId,
  TOP_SCOPE,
  type TrafficRequest,
  updateFilter,
  type View,
} from '../hot/topology';
import {
  type Positions,
  routeWiring,
  routingInputBetween,
  type Terminal,
  type WireRoutes,
  withRenamed,
} from '../layout';
import { type ReportFormat, writeReport } from '../report';
import type { Drawing, DrawRequest, NodeProblem } from './drawing';
import { drawnOrder } from './drawn-order';
import { drawnReach } from './drawn-reach';
import { drawnTraffic } from './drawn-traffic';
import { NodeFinder } from './node-finder';
import { RenameTracker } from './renames';
import { type AnalysedText, TextFollower } from './text-follower';

interface Drawn {
  /** Identifies the file whose positions were used. */
  readonly ownerKey: string;
  readonly source: AnalysedText;
  readonly traffic: TrafficRequest | undefined;
  readonly content: ViewContent;
  readonly environments: AnalysisOptions['environments'];
  readonly renames: RenameTracker;
  /** The problems of the top template when it was last on show. */
  readonly topProblems: readonly NodeProblem[];
}

/** Turns texts into drawings. It remembers the last drawing, so that only new nodes are placed. */
export class SceneBuilder {
  private options: AnalysisOptions = {};
  private readonly texts = new TextFollower();
  private readonly layouts: Partial<Record<View, LiveLayout>> = {};
  private drawn: Drawn | undefined;

  async draw(request: DrawRequest): Promise<Drawing> {
    const { filter: asked = NO_FILTER, typed } = request;
    const source = this.analyse(request);
    const { text, analysis, goodText, top, file } = source;
    const { environments } = this.options;
    const view = viewOf(request, source, this.options);
    const owner = VIEWS[view].drawsWholeStack ? top : file;
    const ownerKey = `${request.workspaceId}/${owner}`;
    const before = this.drawn?.ownerKey === ownerKey ? this.drawn : undefined;
    const last = before?.content.view === view ? before : undefined;
    const traffic = request.traffic && { focus: request.trafficFocus };
    const isSame = last?.source === source && deepEqual(last.traffic, traffic);
    const fresh = last && isSame ? last.content : VIEWS[view].content(source, traffic);
    // Most keystrokes change nothing that is drawn. The content then keeps its identity, and the layout is reused.
    const content = last && deepEqual(fresh, last.content) ? last.content : fresh;

    const renames = last?.renames ?? new RenameTracker();
    // Saved positions are trusted as they are, so no node counts as new in the first drawing of a view.
    const { newcomers, renamed } = renames.compare((last?.content ?? content).graph, content.graph, typed);
    const filter = VIEWS[view].hasFilter ? updateFilter(asked, content.graph, renamed) : asked;
    const given = (owner === file ? request.positions : request.rootPositions) ?? {};
    let positions = given;
    for (const [from, to] of renamed) positions = withRenamed(positions, from, to, filter);

    const layout = await this.layoutFor(view).update({
      content,
      positions,
      filter,
      requested: { positions: given, filter: asked },
      newcomers,
      renamed,
      typed,
      hasNewEnvironments: !deepEqual(last?.environments, environments),
      continues: last !== undefined,
    });
    const scope =
      owner === file
        ? TOP_SCOPE
        : findScope(content.scopes, file, analysis.via?.crumbs.at(-1)?.resourcePath)?.id;
    const own = scope === undefined ? [] : problemsOnNodes(analysis.diagnostics, scope);
    const topProblems = owner === file ? own : (before?.topProblems ?? []);
    // The top template repeats the problems of the file on show at its caller, and those may have been mended since.
    const caller = outermostId(scopedId(scope ?? TOP_SCOPE, ''));
    const problems = owner === file ? own : [...own, ...topProblems.filter(({ node }) => node !== caller)];
    this.drawn = { ownerKey, source, traffic, content, environments, renames, topProblems };
    const fileGraph = source.graph;
    const rootText = top === file ? goodText : (this.options.files?.[top] ?? '');
    return {
      text,
      analysis,
      goodText,
      top,
      fileGraph,
      problems,
      ...content,
      ...layout,
      ...overlaysOf(request, source, content),
      ...(content.traffic && {
        trafficDetails: drawnTraffic(source.topStack, rootText, content.traffic, request.traffic ?? {}),
      }),
      ...(filter !== asked && { filter }),
    };
  }

  /** Returns positions for a view, worked out from scratch. */
  async tidy(request: DrawRequest, view: View): Promise<Positions> {
    return this.layoutFor(view).tidy(VIEWS[view].content(this.analyse(request)), request.filter ?? NO_FILTER);
  }

  async route(terminals: ReadonlyMap<string, Terminal>, edges: readonly GraphEdge[]): Promise<WireRoutes> {
    return routeWiring(routingInputBetween(terminals, edges));
  }

  async total(text: string, options: AnalysisOptions): Promise<Totals | undefined> {
    const top = topStack(text, options);
    return top && totalsOf(top);
  }

  /** Undefined if the text is no template. */
  async report(text: string, options: AnalysisOptions, format: ReportFormat): Promise<string | undefined> {
    return writeReport(text, launchFor(options), format);
  }

  private layoutFor(view: View): LiveLayout {
    const layout = this.layouts[view] ?? (VIEWS[view].createLiveLayout() as LiveLayout);
    this.layouts[view] = layout;
    return layout;
  }

  private analyse({ workspaceId, text, options, lastGood }: DrawRequest): AnalysedText {
    this.options = options ?? this.options;
    return this.texts.follow(workspaceId, text, this.options, lastGood);
  }
}

/** Chooses the view. The stack decides only while no node has a position, so the view never flips during an edit. */
function viewOf(
  request: DrawRequest,
  { top, file, graph, analysis }: AnalysedText,
  { files = {} }: AnalysisOptions,
): View {
  const { view, positions, rootView, rootPositions = {} } = request;
  if (top !== file) return rootView ?? (Object.keys(rootPositions).length > 0 ? 'resources' : 'topology');
  // An environment among the files, which the user has yet to choose, may map an unknown type to a template.
  const mayNest = (): boolean =>
    analysis.diagnostics.some(({ rule }) => rule === 'unknown-type') &&
    Object.values(files).some((text) => text.includes('resource_registry'));
  const byDefault = (): View =>
    mayNest() ? 'topology' : defaultView(graph, (path) => Object.hasOwn(files, path));
  if (Object.keys(positions).length === 0 && countResources(graph) > 1) return byDefault();
  return view ?? (graph.nodes.some(({ id }) => positions[id]) ? 'resources' : byDefault());
}

/** Works out the order of creation and a parameter's reach, as far as the request asks for them. */
function overlaysOf(
  { wantsOrder, followed }: DrawRequest,
  source: AnalysedText,
  { view, scopes }: ViewContent,
): Pick<Drawing, 'order' | 'reach'> {
  if (!wantsOrder && followed === undefined) return {};
  const top = source.topStack();
  const resourcePath =
    source.top === source.file ? undefined : source.analysis.via?.crumbs.at(-1)?.resourcePath;
  const shown = (resourcePath && top.find(resourcePath)?.nested?.stack) ?? top;
  const finder = new NodeFinder(VIEWS[view].drawsWholeStack ? top : shown, scopes);
  return {
    order: wantsOrder ? drawnOrder(top, finder) : undefined,
    reach: followed === undefined ? undefined : drawnReach(shown, followed, finder),
  };
}

function problemsOnNodes(diagnostics: readonly Diagnostic[], scope: string): NodeProblem[] {
  return diagnostics.flatMap(({ resource, severity, message }) =>
    resource === undefined ? [] : { node: scopedId(scope, resourceId(resource)), severity, message },
  );
}
