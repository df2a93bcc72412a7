import { type Endpoint, type Remote, wrap } from 'comlink';

/** What the supervisor needs of a `Worker`. */
export interface Thread extends Endpoint {
  terminate(): void;
}

/** Time is counted in ticks, so that a computer's sleep or a busy page is not held against the worker. */
const TICK_MS = 1000;
/** Any call may go unanswered for this many ticks, and for one more for every `CHARACTERS_PER_TICK` of input. */
const BASE_TIMEOUT_TICKS = 8;
const CHARACTERS_PER_TICK = 20_000;
/**
 * A worker that is still loading, or that answers pings, is waiting for the network. Its timeout is multiplied by
 * this.
 */
const NETWORK_FACTOR = 8;
const FIRST_PAUSE_MS = 125;
const LONGEST_PAUSE_MS = 4000;

/**
 * Keeps a worker usable. One that dies, hangs or throws is replaced, and the call is tried once more. If that fails
 * too the call rejects, and no worker starts until the next call, so that a text that kills it causes no loop.
 */
export class Supervisor<Api> {
  private run: Promise<WorkerRun<Api>> | undefined;
  /** How many workers have died since the last answer. */
  private deaths = 0;

  constructor(private readonly start: () => Thread) {}

  /** Starts the worker ahead of the first call. */
  warmUp(): void {
    this.current().catch(() => undefined);
  }

  /**
   * `size` is the number of characters that the worker has to read. Each new worker has another `remote` object,
   * so `ask` can tell when the worker remembers nothing of earlier calls.
   */
  async call<Result>(size: number, ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    const timeoutTicks = BASE_TIMEOUT_TICKS + size / CHARACTERS_PER_TICK;
    // The machine may just be slow, so the second try gets longer.
    return this.attempt(timeoutTicks, ask).catch(() => this.attempt(2 * timeoutTicks, ask));
  }

  private async attempt<Result>(
    timeoutTicks: number,
    ask: (remote: Remote<Api>) => Promise<Result>,
  ): Promise<Result> {
    const result = await (await this.current()).run(timeoutTicks, ask);
    this.deaths = 0;
    return result;
  }

  private current(): Promise<WorkerRun<Api>> {
    const ended = (): void => {
      this.run = undefined;
      this.deaths++;
    };
    const begin = async (): Promise<WorkerRun<Api>> => {
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** (this.deaths - 1), LONGEST_PAUSE_MS);
      if (this.deaths > 0) await new Promise((resolve) => setTimeout(resolve, pause));
      return new WorkerRun(this.start(), ended);
    };
    this.run ??= begin().catch((error: unknown) => {
      ended();
      throw error;
    });
    return this.run;
  }
}

/** One worker, from its start to its first fault. */
class WorkerRun<Api> {
  private readonly remote: Remote<Api>;
  /** The timeout of each call under way, by the function that fails the call. */
  private readonly calls = new Map<(cause: unknown) => void, number>();
  private death: { readonly cause: unknown } | undefined;
  private hasLoaded = false;
  private silentTicks = 0;

  constructor(
    private readonly thread: Thread,
    private readonly onEnd: () => void,
  ) {
    this.remote = wrap<Api>(thread);
    thread.addEventListener('message', () => {
      this.hasLoaded = true;
      this.silentTicks = 0;
    });
    thread.addEventListener('error', (event) =>
      this.end(new Error(Reflect.get(event, 'message') || 'The worker’s script did not load')),
    );
    this.ping();
  }

  async run<Result>(timeoutTicks: number, ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (this.death) throw this.death.cause;
    return new Promise((resolve, reject) => {
      if (this.calls.size === 0) this.silentTicks = 0;
      let ticks = 0;
      const watch = setInterval(() => {
        // Calls queue, so a small one has to wait as long as the largest may take.
        const allowed = Math.max(...this.calls.values());
        this.silentTicks += 1 / this.calls.size;
        const isSilent = this.hasLoaded && this.silentTicks > allowed;
        if (isSilent || ++ticks > allowed * NETWORK_FACTOR)
          this.end(new Error('The worker stopped answering'));
        else this.ping();
      }, TICK_MS);
      const settle = (): void => {
        clearInterval(watch);
        this.calls.delete(fail);
      };
      const fail = (cause: unknown): void => {
        settle();
        reject(cause);
      };
      this.calls.set(fail, timeoutTicks);
      // After an exception the worker's caches may be inconsistent, so the worker is ended too.
      new Promise<Result>((answer) => answer(ask(this.remote))).then(
        (result) => {
          settle();
          resolve(result);
        },
        (error: unknown) => this.end(error),
      );
    });
  }

  /** Comlink answers for any property, as soon as the worker is not busy. */
  private ping(): void {
    void Promise.resolve(Reflect.get(this.remote, 'ping'));
  }

  private end(cause: unknown): void {
    if (this.death) return;
    this.death = { cause };
    this.thread.terminate();
    this.onEnd();
    for (const fail of [...this.calls.keys()]) fail(cause);
  }
}
