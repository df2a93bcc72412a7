import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { firstScriptBudget } from './scripts/first-script.js';

const MODEL_TESTS = 'src/{hot,layout,cli,testing}/**/*.test.ts';

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  plugins: [react(), firstScriptBudget()],
  worker: { format: 'es' },
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 4000 },
  preview: { host: '127.0.0.1' },
  test: {
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      // The model keeps no state, so its files can share one loading of it.
      { extends: true, test: { name: 'model', include: [MODEL_TESTS], isolate: false } },
      { extends: true, test: { name: 'page', include: ['src/**/*.test.ts'], exclude: [MODEL_TESTS] } },
    ],
    reporters: ['default', ['json', { outputFile: 'reports/unit.json' }]],
  },
});
