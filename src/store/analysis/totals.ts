import type { Totals } from '../../hot/preview';
import { activeFile, getState, setState } from '../state';
import { theDrawer } from './drawing';
import { analysisOptions } from './options';

export function toggleTotals(): void {
  setState({ showsTotals: !getState().showsTotals });
}

/** Has the worker add up the tree that the file on show belongs to. */
export async function askTotals(): Promise<Totals | undefined> {
  return theDrawer()?.total(activeFile().text, analysisOptions(getState()));
}
