import { defineConfig } from 'vite';

/** The benchmark as one script. Libraries stay where they are installed, and what is built for users stays clean. */
export default defineConfig({
  publicDir: false,
  logLevel: 'error',
  build: { ssr: 'bench/main.ts', outDir: 'reports/bench', target: 'node20' },
});
