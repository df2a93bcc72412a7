import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { type Browser, chromium } from '@playwright/test';
import { type Connect, preview } from 'vite';
import { findChromium } from '../../scripts/chromium.js';

export const SITE = 'dist/site';

export interface Site {
  readonly browser: Browser;
  readonly url: string;
}

/** Serves the built site on loopback and starts Chromium, for as long as `work` takes. */
export async function withSite(
  work: (site: Site) => Promise<void>,
  intercept?: Connect.NextHandleFunction,
): Promise<void> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: SITE },
    preview: { host: '127.0.0.1', port: 0 },
    plugins: [
      {
        name: 'intercept',
        configurePreviewServer: ({ middlewares }) => void (intercept && middlewares.use(intercept)),
      },
    ],
  });
  try {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
    });
    await work({ browser, url: server.resolvedUrls?.local[0] ?? '' }).finally(() => browser.close());
  } finally {
    await server.close();
  }
}

export type Loader = 'first' | 'worker' | 'later';

/** Who wants a script: index.html itself, a worker, or the page once it runs. */
export function loaderOf({ url = '', headers }: IncomingMessage, workers: ReadonlySet<string>): Loader {
  const referrer = headers.referer && new URL(headers.referer).pathname;
  if (headers['sec-fetch-dest'] === 'worker' || (referrer && workers.has(referrer))) return 'worker';
  return readFileSync(`${SITE}/index.html`, 'utf8').includes(url) ? 'first' : 'later';
}
