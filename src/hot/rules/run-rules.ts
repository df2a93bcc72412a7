import type { RuleContext } from './context';
import { withoutOutsideContent } from './outside';
import type { Diagnostic, Rule } from './rule';
import { type LocatedFinding, locateFinding, toDiagnostics } from './to-diagnostics';

/** What the rules find in a template, in the order of its text. */
export function runRules(rules: readonly Rule[], context: RuleContext): Diagnostic[] {
  const { document, stack } = context;
  const located: LocatedFinding[] = [];
  for (const rule of rules)
    for (const finding of rule.check(context))
      located.push(locateFinding(document, rule, withoutOutsideContent(stack, rule, finding)));
  return toDiagnostics(document.text, located);
}
