/** Diagnostics, one rule to a file: what Heat refuses in `refusals`, and what it should in `advice`. */
import type { Stack } from '../stack';
import type { Document } from '../syntax';
import { ADVICE } from './advice';
import { REFUSALS } from './refusals';
import type { Diagnostic, RuleInfo } from './rule';
import { runRules } from './run-rules';
import { Subject } from './subject';
import { inputLimit, notATemplate, yamlSyntax } from './unreadable';

export { absentFile } from './advice/missing-file';
export { overriddenParameters } from './advice/overridden-parameter';
export { isSpeltLike } from './dictionary';
export { diagnoseDirectives } from './directives';
export { finish } from './place';
export {
  type Diagnostic,
  type Fix,
  isSafe,
  type Origin,
  RISK_NOTES,
  type RuleInfo,
  type Severity,
} from './rule';
export { diagnoseBlank, diagnoseOversized, diagnoseUnreadable } from './unreadable';

export const RULES: readonly RuleInfo[] = [yamlSyntax, notATemplate, inputLimit, ...REFUSALS, ...ADVICE];

export function diagnose(document: Document, stack: Stack): Diagnostic[] {
  return runRules([...REFUSALS, ...ADVICE], new Subject(document, stack));
}
