/** Diagnostics, one rule to a file. */
import { type Document, type Entry, lineEnd, lineNumberOf, memberAt } from '../syntax';
import { missingProperty } from './missing-property';
import type { Diagnostic, Finding, Rule, Subject } from './rule';
import { templateVersion } from './template-version';
import { unknownName } from './unknown-name';

export type { Diagnostic, Severity } from './rule';

const RULES: readonly Rule[] = [templateVersion, unknownName, missingProperty];

export function diagnose(document: Document, subject: Subject): Diagnostic[] {
  return RULES.flatMap((rule) =>
    rule.check(subject).map((finding) => place(document, rule.id, finding)),
  ).sort((a, b) => a.start - b.start);
}

function place(
  { text, root }: Document,
  rule: string,
  { severity, message, path, onKey }: Finding,
): Diagnostic {
  const member = memberAt(root, path);
  const { start, end } = (onKey ? (member as Entry | undefined)?.key : member?.value) ?? root;
  const resource = path[0] === 'resources' && path.length > 1 ? String(path[1]) : undefined;
  return {
    rule,
    severity,
    message,
    start,
    end: Math.min(end, lineEnd(text, start)),
    line: lineNumberOf(text, start),
    resource,
  };
}
