/** Diagnostics, one rule to a file: what Heat refuses in `refusals`, and what it should in `advice`. */
import type { Stack } from '../evaluate';
import type { Document } from '../syntax';
import { ADVICE } from './advice';
import { applyRules } from './place';
import { REFUSALS } from './refusals';
import type { Diagnostic, RuleInfo } from './rule';
import { Subject } from './subject';
import { notATemplate, yamlSyntax } from './unreadable';

export { absentFile } from './advice/missing-file';
export { diagnoseDirectives } from './directives';
export { finish } from './place';
export type { Diagnostic, Fix, Origin, RuleInfo, Severity } from './rule';
export { diagnoseBlank, diagnoseUnreadable } from './unreadable';

export const RULES: readonly RuleInfo[] = [yamlSyntax, notATemplate, ...REFUSALS, ...ADVICE];

export function diagnose(document: Document, stack: Stack): Diagnostic[] {
  return applyRules([...REFUSALS, ...ADVICE], new Subject(document, stack));
}
