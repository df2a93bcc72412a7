import { gzipSync } from 'node:zlib';

/** The limit on the gzipped size of all the scripts that index.html loads. */
export const FIRST_SCRIPT_KB = 400;

/**
 * Fails the build if the script that the canvas waits for is too big.
 * @returns {import('vite').Plugin}
 */
export function firstScriptBudget() {
  return {
    name: 'first-script-budget',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const first = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports } of first)
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);

      const advice = 'See “What loads when” in docs/architecture.md.';
      const size = [...first].reduce((sum, { code }) => sum + gzipSync(code).length / 1000, 0);
      if (size > FIRST_SCRIPT_KB)
        this.error(
          `The first script is ${Math.ceil(size)} kB gzipped, of ${FIRST_SCRIPT_KB} allowed. ${advice}`,
        );
    },
  };
}
