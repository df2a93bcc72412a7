import { create } from 'zustand';
import type { Impact } from '../../hot/impact';
import type { LaunchField } from '../../hot/preview';
import type { Baseline } from '../../storage';

/** The state of the comparison. It is a separate store, since every card watches it and no key press changes it. */
export interface ChangesState {
  /** Undefined while it is being loaded. */
  readonly baseline?: Baseline | undefined;
  /** The baseline's own parameter values, as typed. They are never saved, since some are secrets. */
  readonly values: Readonly<Record<string, string>>;
  /** The baseline's parameters. */
  readonly fields: readonly LaunchField[];
  /**
   * The result, which may lag behind the files. While they cannot be read, it is the last result that was worked
   * out.
   */
  readonly impact?: Impact | undefined;
  /** Why `impact` is out of date, as a clause. */
  readonly obstacle?: string | undefined;
  /** The baseline that a pasted stack has replaced, which comes back if the paste is undone. */
  readonly displaced?:
    | { readonly baseline: Baseline; readonly text: string; readonly pasted: string }
    | undefined;
}

export const useChanges = create<ChangesState>(() => ({ values: {}, fields: [] }));
