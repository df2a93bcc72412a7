import type { Entries } from '../evaluate';
import { Findings } from './findings';
import { withoutOutsideContent } from './outside';
import { finish, type Placed } from './place';
import type { Diagnostic, Rule } from './rule';
import { Focus, type Subject } from './subject';

/** Applies rules to one version of a template after another, and remembers what each found. */
export class Checker {
  private last = new Map<Rule, Findings>();

  constructor(private readonly rules: readonly Rule[]) {}

  /** What the rules find, in the order of the text. `changed` is what differs from the subject of the last check. */
  check(subject: Subject, changed?: Entries): Diagnostic[] {
    const { document, speller } = subject;
    const common = new Focus(subject, changed && [changed]);
    const found = new Map<Rule, Findings>();
    const placed: Placed[] = [];
    for (const rule of this.rules) {
      const findings = new Findings(rule, document);
      const earlier = changed && this.last.get(rule);
      const again = earlier && findings.takeOver(earlier, changed);
      const focus = again ? new Focus(subject, [changed, again]) : common;

      const { longSearches } = speller;
      for (const finding of rule.check(subject, focus))
        findings.add(withoutOutsideContent(subject.stack, rule, finding));
      // Whether a long search is made hangs on all those before it.
      if (speller.longSearches > longSearches) findings.expire();
      findings.addTo(placed);
      found.set(rule, findings);
    }
    this.last = found;
    return finish(document.text, placed);
  }
}
