import { withoutOutsideContent } from './outside';
import { finish, type Placed, place } from './place';
import type { Diagnostic, Rule } from './rule';
import type { Subject } from './subject';

/** What the rules find in a template, in the order of its text. */
export function runRules(rules: readonly Rule[], subject: Subject): Diagnostic[] {
  const { document, stack } = subject;
  const placed: Placed[] = [];
  for (const rule of rules)
    for (const finding of rule.check(subject))
      placed.push(place(document, rule, withoutOutsideContent(stack, rule, finding)));
  return finish(document.text, placed);
}
