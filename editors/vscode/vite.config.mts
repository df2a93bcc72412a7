import { cpSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** The extension carries the command and the page, so that its users need not install them. */
const withHotplate: Plugin = {
  name: 'with-hotplate',
  writeBundle() {
    for (const part of ['cli', 'site']) cpSync(`../../dist/${part}`, `dist/${part}`, { recursive: true });
  },
};

export default defineConfig({
  plugins: [withHotplate],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/extension.ts',
    target: 'node20',
    minify: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: { external: ['vscode'], output: { format: 'cjs', entryFileNames: 'extension.cjs' } },
  },
});
