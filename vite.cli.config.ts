import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

/** Makes the command runnable, and has it keep its compiled code: see `src/cli/start.ts`. */
const executable: Plugin = {
  name: 'executable',
  writeBundle({ dir = '.' }) {
    const command = join(dir, 'hotplate.js');
    chmodSync(command, 0o755);
    writeFileSync(join(dir, 'package.json'), '{ "type": "commonjs" }\n');
    const env = { ...process.env, HOTPLATE_KEEP_COMPILED: '1' };
    execFileSync(process.execPath, [command, 'lint', 'public/examples'], { env });
  },
};

/** The `hotplate` command as a bundle that needs nothing but Node. */
export default defineConfig({
  plugins: [executable],
  publicDir: false,
  // The catalog is quicker to parse as JSON than to run as a literal.
  json: { stringify: true, namedExports: false },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { hotplate: 'src/cli/start.ts', main: 'src/cli/main.ts' },
      output: {
        format: 'cjs',
        // Node reads all of it at every start, and ASCII needs no decoding.
        minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: 'assets/[name]-[hash].js',
        banner: ({ name }) => (name === 'hotplate' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
