import 'fake-indexeddb/auto';
import type { AnalysisClient } from '../worker';
import { compareStacks, totalSide } from '../worker/comparer';
import { startStore } from './start';

const never = (): Promise<never> => new Promise(() => {});
const IDLE: AnalysisClient = { draw: never, tidy: never, route: never, total: never, report: never };

/** Starts the store for a unit test, without worker threads. Nothing is drawn unless `analysis` is given. */
export function startTestStore(analysis: AnalysisClient = IDLE): void {
  startStore({
    analysis,
    compare: async (before, after) => compareStacks(before, after),
    totalSide: async (side, leftOut) => totalSide(side, leftOut),
    indexProject: never,
  });
}
