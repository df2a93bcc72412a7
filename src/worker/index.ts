/** Analysis and layout, off the main thread. */
import { type Remote, wrap } from 'comlink';
import type { Illustrator } from './illustrator';
import type { Surveyor } from './surveyor';

export * from './drawing';

export type Drawer = Pick<Illustrator, 'draw' | 'tidy' | 'total'>;

/** A worker that does not load never answers, so `onFailure` is the only word of it. */
export function startWorker(onFailure: (cause: string) => void): Drawer {
  const worker = new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) => onFailure(message || 'its script did not load'));
  return wrap<Illustrator>(worker);
}

export function startSurveyor(): Remote<Surveyor> {
  return wrap<Surveyor>(new Worker(new URL('./survey-entry.ts', import.meta.url), { type: 'module' }));
}
