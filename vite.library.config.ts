import { defineConfig } from 'vite';

/** `src/hot` as one module without imports, for Node and for browsers. */
export default defineConfig({
  publicDir: false,
  build: {
    lib: { entry: 'src/hot/index.ts', formats: ['es'], fileName: 'index' },
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.md' },
  },
});
