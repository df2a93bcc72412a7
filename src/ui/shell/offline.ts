/** Has the service worker keep the site for use without a network, and offers the updates that it finds. */
import { type OfflineRequest, SERVICE_WORKER } from '../../protocol/site';
import { isServedByCommand } from '../../storage';
import { autosaver, flushPendingInput, getState, setState, subscribe } from '../../store';

/** Milliseconds after the work has opened, which leaves the network to the canvas and the editor first. */
const DELAY = 1500;
const CHECK_INTERVAL = 3_600_000;

export function keepOffline(): void {
  if (!import.meta.env.PROD) return;
  const stop = subscribe(({ ready }) => {
    if (!ready) return;
    stop();
    // Where there can be no service worker, as over plain HTTP, the site simply needs its network.
    if (!isServedByCommand()) setTimeout(() => void register().catch(() => undefined), DELAY);
  });
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const found = await serviceWorker.register(SERVICE_WORKER);

  const watch = (worker: ServiceWorker | null): void =>
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed' && found.active && found.active !== worker) offerUpdate();
    });
  found.addEventListener('updatefound', () => watch(found.installing));
  watch(found.installing);
  if (found.waiting && found.active) offerUpdate();
  else ask(serviceWorker.controller, 'tidy');
  setInterval(() => void found.update().catch(() => undefined), CHECK_INTERVAL);
}

function offerUpdate(): void {
  setState({ hasUpdate: true });
}

/** Only this tab reloads, and only once its work is saved. */
export async function update(): Promise<void> {
  flushPendingInput();
  await autosaver().whenSaved();
  if (getState().saving === 'failed') {
    autosaver().reportSaveFailure();
    return;
  }
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) {
    // Another tab has let the new version in already.
    location.reload();
    return;
  }
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  ask(waiting, 'take over');
}

function ask(worker: ServiceWorker | null, request: OfflineRequest): void {
  worker?.postMessage(request);
}
