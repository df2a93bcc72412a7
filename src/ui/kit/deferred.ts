import { useEffect, useSyncExternalStore } from 'react';
import { complain } from '../../store';

/** Code that the first script does without, and that is fetched as soon as the page is up. */
export class Deferred<Module> {
  private module: Module | undefined;
  private loading: Promise<Module> | undefined;
  private readonly watchers = new Set<() => void>();

  constructor(private readonly importModule: () => Promise<Module>) {}

  readonly current = (): Module | undefined => this.module;

  readonly watch = (onArrival: () => void): (() => void) => {
    this.watchers.add(onArrival);
    return () => this.watchers.delete(onArrival);
  };

  /** After a failure, the next call tries again. */
  load(): Promise<Module> {
    this.loading ??= this.importModule().then(
      (module) => {
        this.module = module;
        for (const onArrival of this.watchers) onArrival();
        return module;
      },
      (error: unknown) => {
        this.loading = undefined;
        throw error;
      },
    );
    return this.loading;
  }

  /** Acts at once if the code is here. Until then gestures wait, in the order in which they were made. */
  run(act: (module: Module) => unknown): void {
    if (this.module) act(this.module);
    else
      this.load().then(act, () =>
        complain('That needs a part of Hotplate that did not load. Check the network, and try again.'),
      );
  }
}

/** Undefined until the code is here. A failure is reported only once a gesture needs it. */
export function useDeferred<Module>(deferred: Deferred<Module>): Module | undefined {
  useEffect(() => void deferred.load().catch(() => undefined), [deferred]);
  return useSyncExternalStore(deferred.watch, deferred.current);
}
