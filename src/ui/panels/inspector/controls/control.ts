import type { Field } from '../../../../hot/forms';
import type { Data } from '../../../../hot/syntax';
import type { Attempt } from './Complaint';

export interface ControlProps {
  /** For its label to point at. */
  readonly id: string;
  readonly field: Field;
  readonly value: Data | undefined;
  /** Carries out an intent, and shows a refusal beneath the field. */
  readonly run: Attempt;
}
