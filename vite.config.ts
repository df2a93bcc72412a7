import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 4000 },
  preview: { host: '127.0.0.1' },
  test: {
    include: ['src/**/*.test.ts'],
    maxWorkers: 2,
    // The model is pure, and loading it again for every file took a fifth of the run.
    isolate: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    reporters: ['default', ['json', { outputFile: 'reports/unit.json' }]],
  },
});
