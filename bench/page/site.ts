import { type Browser, chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from '../../scripts/browsers.js';

export const SITE = 'dist/site';

export interface Site {
  readonly browser: Browser;
  readonly url: string;
}

/** Serves the built site on loopback and starts Chromium, for as long as `work` takes. */
export async function withSite<Result>(work: (site: Site) => Promise<Result>): Promise<Result> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: SITE },
    preview: { host: '127.0.0.1', port: 0 },
  });
  try {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
    });
    return await work({ browser, url: server.resolvedUrls?.local[0] ?? '' }).finally(() => browser.close());
  } finally {
    await server.close();
  }
}
