import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** Makes the command runnable, also from a copy of its folder outside the package. */
const executable: Plugin = {
  name: 'executable',
  writeBundle({ dir = '.' }) {
    chmodSync(join(dir, 'hotplate.js'), 0o755);
    writeFileSync(join(dir, 'package.json'), '{ "type": "module" }\n');
  },
};

/** The `hotplate` command as a bundle that needs nothing but Node. */
export default defineConfig({
  plugins: [executable],
  publicDir: false,
  json: { stringify: true, namedExports: false },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    minify: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { hotplate: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
