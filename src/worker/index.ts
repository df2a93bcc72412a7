/** Analysis and layout, off the main thread. */
import type { AnalysisOptions } from '../hot/analyse';
import type { Totals } from '../hot/network';
import type { Project, ProjectIndex } from '../hot/project';
import type { ResourcePath } from '../hot/stack';
import type { CompareEndpoint } from './compare-entry';
import type { Comparison, SideRequest } from './comparer';
import { deltaBetween, withDelta } from './delta';
import type { DeltaEndpoint, SentPositions } from './delta-endpoint';
import { type Drawing, isStale } from './drawing';
import { fileSender } from './file-mirror';
import type { IndexEndpoint } from './index-entry';
import type { SceneBuilder } from './scene-builder';
import { Supervisor } from './supervisor';

export type { Comparison, SideRequest } from './comparer';
export * from './drawing';
export type { DrawnOrder } from './drawn-order';
export type { ReachedPlace } from './drawn-reach';
export type { TrafficLine, TrafficQuery } from './drawn-traffic';

export type AnalysisClient = Pick<SceneBuilder, 'draw' | 'tidy' | 'route' | 'total' | 'report'>;

export interface Workers {
  readonly analysis: AnalysisClient;
  compare(before: SideRequest, after: SideRequest): Promise<Comparison>;
  totalSide(side: SideRequest, leftOut: readonly ResourcePath[]): Promise<Totals | undefined>;
  /** `active` is the path of the file on show. */
  indexProject(project: Project, active: string): Promise<ProjectIndex>;
}

/** The analysis thread starts at once, and each of the others when it is first called. */
export function startWorkers(): Workers {
  return { analysis: startAnalysis(), ...startComparer(), indexProject: startIndexer() };
}

/** For the timeout, laying out one node counts as much as reading this many characters. */
const NODE_SIZE = 400;

function startAnalysis(): AnalysisClient {
  const supervisor = new Supervisor<DeltaEndpoint>(
    () => new Worker(new URL('./analysis-entry.ts', import.meta.url), { type: 'module' }),
  );
  supervisor.warmUp();
  let last: { drawing: Drawing; number: number; endpoint: object } | undefined;
  let options: AnalysisOptions = {};
  const told = new WeakMap<object, SentPositions>();
  const size = (text: string, { files = {} }: AnalysisOptions): number =>
    text.length + totalLength(Object.values(files));
  return {
    draw(request) {
      options = request.options ?? options;
      return supervisor.call(size(request.text, options), async (endpoint) => {
        const base = last?.endpoint === endpoint ? last : undefined;
        const { positions: own, rootPositions, ...rest } = request;
        const sent = { positions: own, rootPositions };
        const positions = deltaBetween(told.get(endpoint), sent);
        told.set(endpoint, sent);
        const { delta, number } = await endpoint.drawChanges(
          { ...rest, positions, ...(!base && { options }) },
          base?.number ?? 0,
        );
        const drawing = withDelta(base?.drawing, delta) as Drawing;
        last = { drawing: delta ? withOwnText(drawing, request.text) : drawing, number, endpoint };
        return last.drawing;
      });
    },
    tidy: (request, view) =>
      supervisor.call(
        size(request.text, options) + (last?.drawing.graph.nodes.length ?? 0) * NODE_SIZE,
        (endpoint) => endpoint.tidy({ ...request, options }, view),
      ),
    route: (terminals, edges) =>
      supervisor.call((terminals.size + edges.length) * NODE_SIZE, (endpoint) =>
        endpoint.route(terminals, edges),
      ),
    total: (text, given) => supervisor.call(size(text, given), (endpoint) => endpoint.total(text, given)),
    report: (text, given, format) =>
      supervisor.call(size(text, given) + (last?.drawing.graph.nodes.length ?? 0) * NODE_SIZE, (endpoint) =>
        endpoint.report(text, given, format),
      ),
  };
}

/** Swaps the worker's copy of the text for the page's own string, which selectors can compare by identity. */
function withOwnText(drawing: Drawing, text: string): Drawing {
  return { ...drawing, text, goodText: isStale(drawing) ? drawing.goodText : text };
}

function startIndexer(): Workers['indexProject'] {
  const supervisor = new Supervisor<IndexEndpoint>(
    () => new Worker(new URL('./index-entry.ts', import.meta.url), { type: 'module' }),
  );
  const changes = fileSender();
  return ({ files, root, environments }, active) =>
    supervisor.call(totalLength(files.values()), (worker) =>
      worker.index({ files: changes(worker, files), root, environments }, active),
    );
}

function startComparer(): Pick<Workers, 'compare' | 'totalSide'> {
  const supervisor = new Supervisor<CompareEndpoint>(
    () => new Worker(new URL('./compare-entry.ts', import.meta.url), { type: 'module' }),
  );
  const [oldChanges, newChanges] = [fileSender(), fileSender()];
  return {
    compare: (before, after) =>
      supervisor.call<Comparison>(
        totalLength([...before.files.values(), ...after.files.values()]),
        (worker) =>
          worker.compare(
            { ...before, files: oldChanges(worker, before.files) },
            { ...after, files: newChanges(worker, after.files) },
          ),
      ),
    totalSide: (side, leftOut) =>
      supervisor.call(totalLength(side.files.values()), (worker) => worker.totalSide(side, leftOut)),
  };
}

function totalLength(texts: Iterable<string>): number {
  return [...texts].reduce((sum, text) => sum + text.length, 0);
}
