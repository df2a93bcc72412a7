import { useEffect, useState } from 'react';
import type { Totals } from '../../../hot/network';
import { activeFile, analysisOptions, askTotals, errorMessage, useStore } from '../../../store';

/** The totals are requested once the typing has paused for this many milliseconds. */
const PAUSE_MS = 150;

export type Counting =
  | { readonly status: 'waiting' }
  | { readonly status: 'failed'; readonly why: string }
  | { readonly status: 'counted'; readonly totals: Totals };

/** The totals of the tree that the file on show belongs to. The last stay on show until the worker has the next. */
export function useTotals(): Counting {
  const [counting, setCounting] = useState<Counting>({ status: 'waiting' });
  const text = useStore((state) => activeFile(state).text);
  const options = useStore(analysisOptions);

  // biome-ignore lint/correctness/useExhaustiveDependencies: askTotals reads both from the store.
  useEffect(() => {
    let isWanted = true;
    const count = async (): Promise<Counting> => {
      try {
        const totals = await askTotals();
        const why = 'the template cannot be read';
        return totals ? { status: 'counted', totals } : { status: 'failed', why };
      } catch (error) {
        return { status: 'failed', why: errorMessage(error) };
      }
    };
    const timer = setTimeout(() => void count().then((answer) => isWanted && setCounting(answer)), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [text, options]);
  return counting;
}
