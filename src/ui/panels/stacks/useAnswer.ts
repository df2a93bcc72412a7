import { useCallback, useEffect, useState } from 'react';
import { type LaunchError, toLaunchError } from '../../../store/cloud/launch-error';

/** It has neither while it is awaited. */
export interface Answer<Value> {
  readonly value?: Value;
  readonly launchError?: LaunchError;
  /** It answers an earlier question, and the answer to the present one is awaited. */
  readonly isOutdated?: boolean;
}

/** Asks when `ask` is new, and when the second result is called. With `keep`, the last answer stays meanwhile. */
export function useAnswer<Value>(ask: () => Promise<Value>): [Answer<Value>, (keeps?: 'keep') => void] {
  const [answer, setAnswer] = useState<Answer<Value> & { readonly ask?: unknown }>({});
  const [round, setRound] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each round asks again.
  useEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setAnswer({ value, ask }),
      (error: unknown) => isWanted && setAnswer({ launchError: toLaunchError(error), ask }),
    );
    return () => {
      isWanted = false;
    };
  }, [ask, round]);
  const askAgain = useCallback((keeps?: 'keep'): void => {
    if (!keeps) setAnswer({});
    setRound((last) => last + 1);
  }, []);
  return [{ ...answer, isOutdated: answer.ask !== undefined && answer.ask !== ask }, askAgain];
}

interface Action {
  readonly isBusy: boolean;
  readonly launchError?: LaunchError;
}

/** Something that the user starts, with how it went. */
export function useAction(): [Action, (act: () => Promise<void>) => void] {
  const [action, setAction] = useState<Action>({ isBusy: false });
  const run = (act: () => Promise<void>): void => {
    setAction({ isBusy: true });
    act().then(
      () => setAction({ isBusy: false }),
      (error: unknown) => setAction({ isBusy: false, launchError: toLaunchError(error) }),
    );
  };
  return [action, run];
}
