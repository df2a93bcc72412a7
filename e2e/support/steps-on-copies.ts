import { test } from './designer';
import { Inspector } from './inspector';

/**
 * Returns the body of a test whose steps share one page load, because loading takes longer than most steps.
 * The steps run in order, and each starts on a freshly opened copy of the template.
 */
export function stepsOnCopies(template, steps) {
  return async ({ designer, page }) => {
    test.slow();
    for (const [index, [name, run]] of Object.entries(steps).entries()) {
      await test.step(name, async () => {
        await designer.open(template, `copy-${index}.yaml`);
        await run({ designer, inspector: new Inspector(designer), page });
      });
    }
  };
}
