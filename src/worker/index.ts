/** Analysis and layout, off the main thread. */
import { type Remote, wrap } from 'comlink';
import type { Comparer } from './comparer';
import type { Courier } from './courier';
import { withDelta } from './delta';
import type { Drawing } from './drawing';
import type { Illustrator } from './illustrator';
import type { Surveyor } from './surveyor';

export * from './drawing';

export type Drawer = Pick<Illustrator, 'draw' | 'tidy' | 'route' | 'total'>;

/** A worker that does not load never answers, so `onFailure` is the only word of it. */
export function startWorker(onFailure: (cause: string) => void): Drawer {
  const worker = new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) => onFailure(message || 'its script did not load'));
  const courier = wrap<Courier>(worker);
  let last: { drawing: Drawing; number: number } | undefined;
  return {
    async draw(request) {
      const base = last;
      const { delta, number } = await courier.drawChanges(request, base?.number ?? 0);
      last = { drawing: withDelta(base?.drawing, delta) as Drawing, number };
      return last.drawing;
    },
    tidy: (graph, lens) => courier.tidy(graph, lens),
    route: (terminals, edges) => courier.route(terminals, edges),
    total: (text, options) => courier.total(text, options),
  };
}

export function startSurveyor(): Remote<Surveyor> {
  return wrap<Surveyor>(new Worker(new URL('./survey-entry.ts', import.meta.url), { type: 'module' }));
}

export function startComparer(onFailure: (cause: string) => void): Remote<Comparer> {
  const worker = new Worker(new URL('./compare-entry.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) => onFailure(message || 'its script did not load'));
  return wrap<Comparer>(worker);
}
