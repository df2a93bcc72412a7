import { networkOf } from '../hot/network';
import { type Diagnostic, diagnose } from '../hot/rules';
import { callerOf, type Stack } from '../hot/stack';
import type { Document } from '../hot/syntax';
import { type Section, table } from './document';

interface Problem extends Diagnostic {
  readonly file: string;
}

/** The errors and warnings of the root and of each nested template that is in use. */
export function problemsSection(root: Stack, document: Document): Section {
  const nestedFiles = new Set(Array.from(networkOf(root).resources.values(), ({ source }) => source.file));
  nestedFiles.delete(root.nesting.path);
  const problems = [
    ...problemsIn(root, document),
    ...[...nestedFiles].flatMap((file) => {
      const nested = callerOf(root, file)?.nested;
      return nested?.status === 'stack' && !nested.stack.secrets.isOutside
        ? problemsIn(nested.stack, nested.document, root)
        : [];
    }),
  ];
  // A parent repeats the first problem of a nested template, which has a row of its own here.
  const places = new Set(problems.map(({ file, line, severity }) => `${file}:${line} ${severity}`));
  const rows = problems
    .filter(({ origin, severity }) => !origin || !places.has(`${origin.file}:${origin.line} ${severity}`))
    .sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
    .map(({ severity, file, line, message, rule }) => [
      severity,
      file ? `${file}:${line}` : `line ${line}`,
      message,
      rule,
    ]);
  return {
    heading: 'Open problems',
    blocks: [table(['Severity', 'Place', 'Problem', 'Rule'], rows, 'No error or warning was found.')],
  };
}

function problemsIn(stack: Stack, document: Document, top?: Stack): Problem[] {
  return diagnose(document, stack, top)
    .filter(({ severity }) => severity !== 'hint')
    .map((diagnostic) => ({ ...diagnostic, file: stack.nesting.path }));
}
