// Fails if the last `npm test` skipped anything. A test that CI skips protects nothing.
import { readFileSync } from 'node:fs';

const report = (name) => JSON.parse(readFileSync(`reports/${name}.json`, 'utf8'));

const unit = report('unit');
const skipped = {
  unit: unit.numTotalTests - unit.numPassedTests - unit.numFailedTests,
  browser: report('browser').stats.skipped,
};

for (const [kind, count] of Object.entries(skipped)) {
  if (count === 0) continue;
  console.error(
    `${count} ${kind} test(s) were skipped. docs/internals/testing.md lists the packages that they need.`,
  );
  process.exitCode = 1;
}
