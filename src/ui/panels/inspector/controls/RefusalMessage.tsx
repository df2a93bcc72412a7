import { type ReactNode, useState } from 'react';
import type { Intent } from '../../../../hot/edits';
import type { Refusal } from '../../../../hot/syntax';
import { type EditOptions, remedyFor, tryEdit } from '../../../../store';
import { useFormTemplate } from '../contexts';

export type TryIntent = (intent: Intent, options?: EditOptions) => boolean;

/** Carries out intents, and keeps the last refusal for as long as the template stays as it is. */
export function useTryIntent(): [TryIntent, Refusal | undefined] {
  const { template } = useFormTemplate();
  const [last, setLast] = useState<{ template: unknown; refusal: Refusal | undefined }>();
  const run: TryIntent = (intent, options) => {
    const refusal = tryEdit(intent, options);
    setLast({ template, refusal });
    return !refusal;
  };
  return [run, last?.template === template ? last.refusal : undefined];
}

export function RefusalMessage({ refusal }: { readonly refusal: Refusal | undefined }): ReactNode {
  if (!refusal) return null;
  const remedy = remedyFor(refusal);
  return (
    <p className="error-text" role="alert">
      {refusal.reason}{' '}
      {remedy && (
        <button type="button" onClick={remedy.run}>
          {remedy.label}
        </button>
      )}
    </p>
  );
}
