/**
 * Diagnostics, with one rule in each file. `refusals` has what Heat refuses, and `advice` has what Heat accepts but is
 * probably a mistake.
 */
import type { Stack } from '../stack';
import type { Document } from '../syntax';
import { ADVICE } from './advice';
import { RuleContext } from './context';
import { REFUSALS } from './refusals';
import type { Diagnostic, RuleInfo } from './rule';
import { runRules } from './run-rules';
import { inputLimit, notATemplate, yamlSyntax } from './unreadable';

export { absentFile } from './advice/missing-file';
export { overriddenParameters } from './advice/overridden-parameter';
export { isSpeltLike } from './dictionary';
export { diagnoseDirectives } from './directives';
export {
  type Diagnostic,
  type Fix,
  isSafe,
  type Origin,
  RISK_NOTES,
  type RuleInfo,
  type Severity,
} from './rule';
export { toDiagnostics } from './to-diagnostics';
export { diagnoseBlank, diagnoseOversized, diagnoseUnreadable } from './unreadable';

export const RULES: readonly RuleInfo[] = [yamlSyntax, notATemplate, inputLimit, ...REFUSALS, ...ADVICE];

/** `top` is the top of the stack's tree. */
export function diagnose(document: Document, stack: Stack, top?: Stack): Diagnostic[] {
  return runRules([...REFUSALS, ...ADVICE], new RuleContext(document, stack, top));
}
