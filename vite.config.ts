import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { hasCorpus } from './scripts/corpus.js';
import { firstScriptBudget } from './scripts/first-script.js';
import { CONTENT_POLICY } from './src/protocol/site.js';

const MODEL_TESTS = 'src/{hot,layout,diagram,cli,testing}/**/*.test.ts';
/** These read other people's templates, which are not in the repository. */
const CORPUS_TESTS = 'src/**/*.corpus.test.ts';
/** A mock does nothing to a module that another file has loaded. */
const MOCKING_TESTS = ['src/hot/paste/layers.test.ts'];

/** Not for the dev server, which needs an inline script. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`,
    ),
};

/** Builds the service worker, with the list of the site's files in it. */
const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/worker',
  filename: 'offline.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: { globPatterns: ['**/*'], maximumFileSizeToCacheInBytes: 16e6, rollupFormat: 'iife' },
});

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  plugins: [react(), firstScriptBudget(), contentPolicy, offline],
  worker: { format: 'es' },
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 4000 },
  preview: { host: '127.0.0.1' },
  test: {
    maxWorkers: 2,
    globalSetup: 'src/testing/warm-oracle.ts',
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // The default of one second is less than a busy machine may take to start a process.
    expect: { poll: { timeout: 60_000 } },
    projects: [
      // The model keeps no state, so its files can share one loading of it.
      {
        extends: true,
        test: {
          name: 'model',
          include: [MODEL_TESTS],
          exclude: [...MOCKING_TESTS, CORPUS_TESTS],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING_TESTS } },
      {
        extends: true,
        test: { name: 'page', include: ['src/**/*.test.ts'], exclude: [MODEL_TESTS, CORPUS_TESTS] },
      },
      ...(hasCorpus
        ? [{ extends: true as const, test: { name: 'corpus', include: [CORPUS_TESTS], isolate: false } }]
        : []),
    ],
    reporters: ['default', ['json', { outputFile: 'reports/unit.json' }]],
  },
});
