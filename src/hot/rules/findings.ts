import { type Entries, noEntries } from '../evaluate';
import type { Section } from '../model';
import { type Document, type Member, memberAt } from '../syntax';
import { type Placed, place } from './place';
import type { Finding, Rule } from './rule';
import { isSection } from './subject';

/** What was found in one named entry. */
interface Found {
  readonly section: Section;
  readonly name: string;
  /** Where the entry starts. Undefined if anything that was found lies outside it, as behind an alias. */
  start: number | undefined;
  readonly placed: Placed[];
}

/** What one rule has found in one version of a template. */
export class Findings {
  /** Whether they hold for as long as their entries stay the same. */
  private areLasting: boolean;
  private readonly entries: Found[] = [];
  private readonly bySection: Partial<Record<Section, Map<string, Found>>> = {};
  /** Those that lie in no entry, or in another than the one that they are about. */
  private readonly elsewhere: Placed[] = [];

  constructor(
    private readonly rule: Rule,
    private readonly document: Document,
  ) {
    this.areLasting = rule.isLocal === true;
  }

  /** For when they have come to hang on more than their entries. */
  expire(): void {
    this.areLasting = false;
  }

  /** Keeps what still holds of an earlier version's, and gives the other entries that had any. */
  takeOver(earlier: Findings, changed: Entries): Entries | undefined {
    let again: Entries | undefined;
    for (const { section, name, start, placed } of earlier.entries) {
      if (changed[section].has(name)) continue;
      const entry = earlier.areLasting && start !== undefined && this.entryAt(section, name);
      if (entry) {
        this.entries.push({
          section,
          name,
          start: entry.start,
          placed: shifted(placed, entry.start - start),
        });
      } else {
        again ??= noEntries();
        again[section].add(name);
      }
    }
    return again;
  }

  add(finding: Finding): void {
    const [section, step] = finding.path;
    const placed = finding.isHeldBack ? undefined : place(this.document, this.rule, finding);
    if (!isSection(section) || step === undefined) {
      if (placed) this.elsewhere.push(placed);
      return;
    }
    const name = String(step);
    const entry = this.entryAt(section, name);
    const found = this.foundIn(section, name, entry);
    if (placed && entry && entry.start <= placed.start && placed.end <= entry.end) {
      found.placed.push(placed);
    } else {
      found.start = undefined;
      if (placed) this.elsewhere.push(placed);
    }
  }

  /** Of those in one place, the ones about the entry that is written there come first, whether kept or new. */
  addTo(all: Placed[]): void {
    for (const { placed } of this.entries) for (const each of placed) all.push(each);
    for (const each of this.elsewhere) all.push(each);
  }

  private foundIn(section: Section, name: string, entry: Member | undefined): Found {
    this.bySection[section] ??= new Map();
    let found = this.bySection[section].get(name);
    if (!found) {
      found = { section, name, start: entry?.start, placed: [] };
      this.bySection[section].set(name, found);
      this.entries.push(found);
    }
    return found;
  }

  /** Only a map that is written out has the same text whenever it has the same data. */
  private entryAt(section: Section, name: string): Member | undefined {
    const entry = memberAt(this.document.root, [section, name]);
    return entry?.value.kind === 'map' ? entry : undefined;
  }
}

function shifted(placed: Placed[], by: number): Placed[] {
  if (by === 0) return placed;
  return placed.map(({ rule, severity, message, start, end, resource, fix, origin, absent }) => {
    return { rule, severity, message, start: start + by, end: end + by, resource, fix, origin, absent };
  });
}
