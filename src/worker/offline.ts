/**
 * The service worker. It keeps the whole site in one cache, and serves from there. Workbox's own would delete the
 * old version's files as the new one takes over, and so break every tab that is still on the old one.
 */
import type { OfflineRequest } from '../protocol/site';

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { readonly data: OfflineRequest };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

/** TypeScript's types for a service worker cannot be loaded beside those for a page. */
declare const self: {
  /** Filled in by the build. A file whose name holds its hash has no revision. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(which: { type: 'window'; includeUncontrolled: true }): Promise<{ readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

const { scope } = self.registration;
/** Several copies of the site may share an origin. */
const CACHE = `hotplate ${scope}`;

/** The cache key of this version's content for each URL. */
const KEYS = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => {
    const { href } = new URL(url, scope);
    return [href, revision ? `${href}?revision=${revision}` : href];
  }),
);

self.addEventListener('install', (event) => event.waitUntil(fill()));
// Taking control at once lets even the first visit go on working offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'take over' ? self.skipWaiting() : tidy()),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, '');
  const key = KEYS.get(address === scope ? `${scope}index.html` : address);
  if (request.method === 'GET' && (key || address.startsWith(`${scope}assets/`)))
    event.respondWith(serve(key ?? address, request));
});

async function serve(key: string, request: Request): Promise<Response> {
  const kept = await caches.match(key, { cacheName: CACHE }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** Fetches what this version does not share with the last. If one file fails, the version is not installed. */
async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async ([address, key]: [string, string]): Promise<void> => {
    if (await cache.match(key)) return;
    const response = await fetch(address, { cache: key === address ? 'default' : 'reload' });
    const type = response.headers.get('Content-Type') ?? '';
    // Some hosts answer for any missing file with the page.
    if (!response.ok || (type.includes('text/html') && !address.endsWith('.html')))
      throw new Error(`${address} is not there`);
    // The response is copied, since one that came by a redirect cannot be used for a page.
    const headers = new Headers(response.headers);
    for (const name of ['Vary', 'Content-Encoding', 'Content-Length']) headers.delete(name);
    await cache.put(key, new Response(await response.blob(), { headers }));
  };
  await Promise.all(Array.from(KEYS, keep));
}

/** Deletes earlier versions' files, once the page that has just started is the only one. */
async function tidy(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const cache = await caches.open(CACHE);
  const kept = await cache.keys();
  const { installing, waiting } = self.registration;
  if (installing || waiting || pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const needed = new Set(KEYS.values());
  await Promise.all(kept.filter(({ url }) => !needed.has(url)).map((request) => cache.delete(request)));
}
