import { type Entries, noEntries } from '../evaluate';
import { finish, type Placed, place } from './place';
import type { Diagnostic, Rule } from './rule';
import { Focus, isSection, type Subject } from './subject';

/** Applies rules to one version of a template after another, and remembers where each rule found something. */
export class Checker {
  private faulty = new Map<Rule, Entries>();

  constructor(private readonly rules: readonly Rule[]) {}

  /** What the rules find, in the order of the text. `changed` is what differs from the subject of the last check. */
  check(subject: Subject, changed?: Entries): Diagnostic[] {
    const common = new Focus(subject, changed && [changed]);
    const faulty = new Map<Rule, Entries>();
    const placed: Placed[] = [];
    for (const rule of this.rules) {
      const before = changed && this.faulty.get(rule);
      for (const finding of rule.check(subject, before ? new Focus(subject, [changed, before]) : common)) {
        if (!finding.isHeldBack) placed.push(place(subject.document, rule, finding));
        const [section, name] = finding.path;
        if (!isSection(section) || name === undefined) continue;
        const entries = faulty.get(rule) ?? noEntries();
        entries[section].add(String(name));
        faulty.set(rule, entries);
      }
    }
    this.faulty = faulty;
    return finish(subject.document.text, placed);
  }
}
