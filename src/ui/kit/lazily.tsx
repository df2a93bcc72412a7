import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

export class LoadFailure extends Error {}

/** Vite asks for a chunk's style sheet only once, so a second try would otherwise show the chunk without it. */
const failedStylesheets = new Set<HTMLLinkElement>();
window.addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedStylesheets.add(target);
  },
  true,
);

function retryStylesheets(): void {
  for (const link of failedStylesheets) link.replaceWith(link.cloneNode());
  failedStylesheets.clear();
}

/**
 * A component whose code is fetched when it is first shown. A failure goes to the nearest `ErrorBoundary`, whose
 * "Try again" fetches again. React's own `lazy` would remember the failure for as long as the page lives.
 */
export function lazily<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile: ReactNode = null,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once, at the top of a module.
  return function Lazy(props) {
    const [outcome, setOutcome] = useState<'loaded' | LoadFailure | undefined>(Loaded && 'loaded');
    useEffect(() => {
      if (outcome) return;
      retryStylesheets();
      load().then(
        (module) => {
          Loaded = module.default;
          setOutcome('loaded');
        },
        (cause: unknown) => setOutcome(new LoadFailure('Its code could not be fetched', { cause })),
      );
    }, [outcome]);
    if (outcome instanceof LoadFailure) throw outcome;
    return Loaded ? <Loaded {...props} /> : meanwhile;
  };
}
