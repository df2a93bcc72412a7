import { type ReactNode, useEffect, useState } from 'react';
import { useCloud } from '../../../store';
import { countProgress, type ProgressCount } from '../../../store/cloud/progress';
import { actionOf, isBusy, type RunPeriod } from '../../../store/cloud/timeline';
import { isUpdatedElsewhere, useWatch } from '../../../store/cloud/watch';
import { durationText } from './times';

/** Returns how many resources are done, or undefined unless the stack is in progress. */
export function useProgress(): ProgressCount | undefined {
  const { stack, resources } = useWatch();
  const link = useCloud((cloud) => cloud.link);
  if (!stack || !link || !isBusy(stack)) return undefined;
  const isOwn = ['CREATE', 'UPDATE'].includes(actionOf(stack)) && !isUpdatedElsewhere(link, stack);
  return countProgress(resources, isOwn ? link.expected : 0);
}

/** How long something took, or has taken so far. */
export function Elapsed({ span: { started, ended } }: { readonly span: RunPeriod }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (ended !== undefined) return;
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [ended]);
  return <time className="elapsed soft">{durationText((ended ?? now) - started)}</time>;
}
