/** Analysis and layout, off the main thread. */
import type { AnalysisOptions } from '../hot/analyse';
import type { Survey } from '../hot/project';
import type { Positions } from '../layout';
import type { Comparer, Comparison, SideRequest } from './comparer';
import { deltaBetween, withDelta } from './delta';
import type { Courier } from './delta-endpoint';
import { type Drawing, isStale } from './drawing';
import { FileMirror, sizeOf } from './file-mirror';
import type { Surveyor, SurveyRequest } from './project-indexer';
import type { Illustrator } from './scene-builder';
import { Supervisor } from './supervisor';

export * from './drawing';

export type Drawer = Pick<Illustrator, 'draw' | 'tidy' | 'route' | 'total'>;

export interface SurveyorLink {
  survey(request: SurveyRequest): Promise<Survey>;
}

/** Laying a node out is taken to cost what reading this many characters does. */
const NODE_SIZE = 400;

export function startWorker(): Drawer {
  const supervisor = new Supervisor<Courier>(
    () => new Worker(new URL('./analysis-entry.ts', import.meta.url), { type: 'module' }),
  );
  supervisor.warmUp();
  let last: { drawing: Drawing; number: number; courier: object } | undefined;
  let options: AnalysisOptions = {};
  const told = new WeakMap<object, Positions>();
  const size = (text: string, { files = {} }: AnalysisOptions): number =>
    text.length + sizeOf(Object.values(files));
  return {
    draw(request) {
      options = request.options ?? options;
      return supervisor.call(size(request.text, options), async (courier) => {
        const base = last?.courier === courier ? last : undefined;
        const positions = deltaBetween(told.get(courier), request.positions);
        told.set(courier, request.positions);
        const { delta, number } = await courier.drawChanges(
          { ...request, positions, ...(!base && { options }) },
          base?.number ?? 0,
        );
        const drawing = withDelta(base?.drawing, delta) as Drawing;
        last = { drawing: delta ? withOwnText(drawing, request.text) : drawing, number, courier };
        return last.drawing;
      });
    },
    tidy: (graph, lens) =>
      supervisor.call(graph.nodes.length * NODE_SIZE, (courier) => courier.tidy(graph, lens)),
    route: (terminals, edges) =>
      supervisor.call((terminals.size + edges.length) * NODE_SIZE, (courier) =>
        courier.route(terminals, edges),
      ),
    total: (text, given) => supervisor.call(size(text, given), (courier) => courier.total(text, given)),
  };
}

/** The worker's copies of a text would be compared letter by letter, by every selector that asks if it is drawn. */
function withOwnText(drawing: Drawing, text: string): Drawing {
  return { ...drawing, text, goodText: isStale(drawing) ? drawing.goodText : text };
}

export function startSurveyor(): SurveyorLink {
  const supervisor = new Supervisor<Surveyor>(
    () => new Worker(new URL('./index-entry.ts', import.meta.url), { type: 'module' }),
  );
  const files = new FileMirror();
  return {
    survey: (request) =>
      supervisor.call(files.note(request), (surveyor) => surveyor.survey(files.to(surveyor, request))),
  };
}

export function startComparer(): { compare(before: SideRequest, after: SideRequest): Promise<Comparison> } {
  const supervisor = new Supervisor<Comparer>(
    () => new Worker(new URL('./compare-entry.ts', import.meta.url), { type: 'module' }),
  );
  const [oldFiles, newFiles] = [new FileMirror(), new FileMirror()];
  return {
    compare: (before, after) =>
      supervisor.call<Comparison>(oldFiles.note(before) + newFiles.note(after), (comparer) =>
        comparer.compare(oldFiles.to(comparer, before), newFiles.to(comparer, after)),
      ),
  };
}
