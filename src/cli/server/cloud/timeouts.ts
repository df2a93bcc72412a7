import { setTimeout as pause } from 'node:timers/promises';
import { CloudRequestError, isCloudError } from './errors';

/** How long to wait for the cloud. */
export interface Timeouts {
  readonly readMs: number;
  /** The timeout for a call in which Heat checks a whole stack. */
  readonly checkMs: number;
  /** The pause before each retry. */
  readonly pausesMs: readonly number[];
}

export const DEFAULT_TIMEOUTS: Timeouts = { readMs: 20_000, checkMs: 120_000, pausesMs: [400, 1200, 3000] };

/** Retries a request, which must be one that changes nothing. After a timeout it is retried at most once. */
export async function withRetries<Result>(
  { pausesMs }: Timeouts,
  attempt: () => Promise<Result>,
): Promise<Result> {
  for (const [tries, ms] of pausesMs.entries()) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error) || (isCloudError(error, 'timeout') && tries > 0)) throw error;
    }
    await pause(ms);
  }
  return attempt();
}

function isTransient(error: unknown): boolean {
  if (!(error instanceof CloudRequestError)) return false;
  return (
    error.kind === 'server' || error.outcome === 'unknown' || isCloudError(error, 'unreachable', 'timeout')
  );
}
