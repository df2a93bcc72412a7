import { type Document, lineEnd, type MapEntry, type Member, memberAt, type Range } from '../syntax';
import type { Diagnostic, Finding, RuleInfo } from './rule';
import { withoutSilenced } from './silence';

export type LocatedFinding = Omit<Diagnostic, 'line' | 'column'>;

export function locateFinding(document: Document, rule: RuleInfo, finding: Finding): LocatedFinding {
  const { severity, message, path, fix, origin, originFix, absent } = finding;
  const resource = path[0] === 'resources' && path.length > 1 ? String(path[1]) : undefined;
  const { start, end } = rangeOf(document, finding);
  return { rule: rule.id, severity, message, start, end, resource, fix, origin, originFix, absent };
}

/**
 * Adds lines and columns, and drops what comments silence. It also drops repeats, since a fault in an anchor is found
 * at each alias.
 */
export function toDiagnostics(text: string, located: readonly LocatedFinding[]): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  let [line, lineStart, lineStop] = [1, 0, lineEnd(text, 0)];
  for (const each of withoutRepeats(located.toSorted((a, b) => a.start - b.start))) {
    const { rule, severity, message, start, resource, fix, origin, originFix, absent } = each;
    for (; lineStop < start && lineStop < text.length; line++) {
      lineStart = lineStop + 1;
      lineStop = lineEnd(text, lineStart);
    }
    const [end, column] = [Math.min(each.end, lineStop), start - lineStart + 1];
    diagnostics.push({
      rule,
      severity,
      message,
      start,
      end,
      resource,
      fix,
      origin,
      originFix,
      absent,
      line,
      column,
    });
  }
  return withoutSilenced(text, diagnostics);
}

function withoutRepeats(sorted: readonly LocatedFinding[]): LocatedFinding[] {
  const seen = new Set<string>();
  return sorted.filter(({ start, severity, message }, index) => {
    if (start !== sorted[index - 1]?.start && start !== sorted[index + 1]?.start) return true;
    const key = `${start} ${severity} ${message}`;
    return !seen.has(key) && seen.add(key);
  });
}

function rangeOf({ root }: Document, { path, onKey, range }: Finding): Range {
  if (range) return { start: range.start, end: range.end };
  let member: Member | undefined;
  let length = path.length;
  while (!member && length > 0) member = memberAt(root, path.slice(0, length--));
  if (!member) return { start: root.start, end: root.end };
  const { value } = member;
  const isBlock = (value.kind === 'map' || value.kind === 'list') && !value.flow;
  const marksKey = onKey || isBlock || value.start === value.end || length + 1 < path.length;
  const { start, end } = marksKey ? ((member as Partial<MapEntry>).key ?? (isBlock ? value : member)) : value;
  return { start, end };
}
