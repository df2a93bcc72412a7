import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { PendingCall } from '../../protocol';
import { HttpError } from './http-error';

/** A browser opens only six connections to a server for all of its tabs, so most are kept free for saving. */
const MAX_HELD = 2;
/** A call that ends this soon is answered at once in any case. */
const QUICK_MS = 50;
/** A page that has not asked for a result by then has been closed. */
const KEPT_MS = 10 * 60_000;

export type CallOutcome = { readonly result: unknown } | PendingCall;

/**
 * Keeps slow cloud calls from using up the browser's connections. Calls beyond the limit get an id that the page
 * polls.
 */
export class SlowCalls {
  private held = 0;
  private readonly pending = new Map<string, Promise<unknown>>();

  async start(call: Promise<unknown>): Promise<CallOutcome> {
    const outcome = await this.wait(call);
    if (outcome) return outcome;
    const id = randomUUID();
    this.pending.set(id, call);
    setTimeout(() => this.pending.delete(id), KEPT_MS).unref();
    return { pending: id };
  }

  async resume(id: string): Promise<CallOutcome> {
    const call = this.pending.get(id);
    if (!call) throw new HttpError(410, 'The answer to this call is no longer kept.');
    let isOver = true;
    try {
      const outcome = await this.wait(call);
      isOver = outcome !== undefined;
      return outcome ?? { pending: id };
    } finally {
      if (isOver) this.pending.delete(id);
    }
  }

  /** Undefined if the call is still under way, and no connection can be spared for it. */
  private async wait(call: Promise<unknown>): Promise<CallOutcome | undefined> {
    const ended = call.then((result) => ({ result }));
    if (this.held >= MAX_HELD) return Promise.race([ended, pause(QUICK_MS, undefined)]);
    this.held++;
    try {
      return await ended;
    } finally {
      this.held--;
    }
  }
}
