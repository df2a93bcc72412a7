import { type Fix, isSafe } from '../rules';
import { deprecatedName } from '../rules/advice/deprecated-name';
import { RuleContext } from '../rules/context';
import type { Stack } from '../stack';
import type { Change, Document } from '../syntax';

type Rename = Extract<Change, { op: 'rename' }>;

/** A rename in a group's member is left out: it changes the group's own property, which can start a rolling update. */
export function safeRenames(fix: Fix | undefined): Rename[] {
  return fix && isSafe(fix) ? fix.changes.filter((change) => change.op === 'rename') : [];
}

/**
 * Gives properties today's names. These come from the rule's findings rather than from diagnostics, which tell of an
 * anchor once: a change has to name each alias that it is meant to reach.
 */
export function propertyRenames(document: Document, stack: Stack): Rename[] {
  const subject = new RuleContext(document, stack);
  const findings = [...deprecatedName.check(subject)];
  return findings.flatMap(({ fix }) => safeRenames(fix));
}
