import { useCallback, useEffect, useState } from 'react';
import { logInAgainIfRefused } from '../../../store/cloud/connection';
import { type LaunchError, toLaunchError } from '../../../store/cloud/launch-error';

/** The state of a request. It has neither a value nor an error while it is pending. */
export interface RequestState<Value> {
  readonly value?: Value;
  readonly launchError?: LaunchError;
  /** The value is from an earlier request, and the present one is pending. */
  readonly isOutdated?: boolean;
}

/**
 * Calls `ask` when it changes, and when the returned function is called. With `keep`, the last answer stays meanwhile.
 */
export function useRequest<Value>(
  ask: () => Promise<Value>,
): [RequestState<Value>, (keeps?: 'keep') => void] {
  const [answer, setAnswer] = useState<RequestState<Value> & { readonly ask?: unknown }>({});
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

/** The state of a request that the user starts. */
export function useAction(): [Action, (act: () => Promise<void>) => void] {
  const [action, setAction] = useState<Action>({ isBusy: false });
  const run = (act: () => Promise<void>): void => {
    setAction({ isBusy: true });
    logInAgainIfRefused()
      .then(act)
      .then(
        () => setAction({ isBusy: false }),
        (error: unknown) => setAction({ isBusy: false, launchError: toLaunchError(error) }),
      );
  };
  return [action, run];
}
