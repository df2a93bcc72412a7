import { setFlagsFromString } from 'node:v8';

/** How much of a function's code runs before it is optimised. The default is 66 kB. */
const WARM_UP_BYTES = 1_000_000;

/**
 * Node 20 spends a third of a command's CPU time on optimising code that is finished with before the result is
 * ready. This keeps that for what runs for long. The flag is that version's own, and later ones would complain of it.
 * Compiled code is only good for the flags that it was kept under, so this comes after loading, and not in the run that keeps it.
 */
export function tuneEngine(): void {
  if (process.versions.node.startsWith('20.') && !process.env.HOTPLATE_KEEP_COMPILED)
    setFlagsFromString(`--interrupt-budget=${WARM_UP_BYTES}`);
}
