import type { FormField } from '../../../../hot/forms';
import type { Data } from '../../../../hot/syntax';
import type { TryIntent } from './RefusalMessage';

export interface ControlProps {
  /** The id that the control's label points at. */
  readonly id: string;
  readonly field: FormField;
  readonly value: Data | undefined;
  /** Carries out an intent, and shows a refusal beneath the field. */
  readonly run: TryIntent;
}
