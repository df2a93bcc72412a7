import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/browsers.js';
import { hasCorpus } from './scripts/corpus.js';

const PORT = Number(process.env.HOTPLATE_TEST_PORT ?? 4317);
/** The site is not served from the root, so that every test also shows that the site works under a sub-path. */
const BASE = '/tools/hotplate/';
/** These read other people's templates, which are not in the repository. */
const CORPUS_TESTS = '*.corpus.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './src/testing/warm-oracle.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: 'reports/browser.json' }]],
  projects: [
    { name: 'page', testIgnore: CORPUS_TESTS },
    ...(hasCorpus ? [{ name: 'corpus', testMatch: CORPUS_TESTS }] : []),
  ],
  use: {
    baseURL: `http://127.0.0.1:${PORT}${BASE}`,
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // The service worker would fetch the whole site for each test. Only offline.spec.ts allows it.
    serviceWorkers: 'block',
    // Without this header the server would compress the whole site again for each test.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update'],
    },
  },
  webServer: {
    command: `npm run preview -- --port ${PORT} --strictPort --base ${BASE}`,
    url: `http://127.0.0.1:${PORT}${BASE}`,
  },
});
