import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const COMMAND = 'hotplate.js';

const executable: Plugin = {
  name: 'executable',
  writeBundle: ({ dir = '.' }) => chmodSync(join(dir, COMMAND), 0o755),
};

/** The `hotplate` command as a bundle that needs nothing but Node. */
export default defineConfig({
  plugins: [executable],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // Node reads all of it at every start.
    minify: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: COMMAND, banner: '#!/usr/bin/env node' } },
  },
});
