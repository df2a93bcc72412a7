import { test } from './designer';
import { Inspector } from './inspector';

/**
 * The body of a test in which short errands share one visit, since loading the page takes longer than most of them.
 * They run in order, and each starts on a freshly opened copy of the template.
 */
export function errands(template, steps) {
  return async ({ designer, page }) => {
    test.slow();
    for (const [index, [name, run]] of Object.entries(steps).entries()) {
      await test.step(name, async () => {
        await designer.open(template, `errand-${index}.yaml`);
        await run({ designer, inspector: new Inspector(designer), page });
      });
    }
  };
}
