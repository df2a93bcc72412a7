/**
 * Diagnostics, with one rule in each file. `refusals` has what Heat refuses, `launch` has what another service refuses
 * once Heat asks it, and `advice` has what is accepted but is probably a mistake.
 */
import type { Stack } from '../stack';
import type { Document } from '../syntax';
import { ADVICE } from './advice';
import { RuleContext } from './context';
import { LAUNCH_RULES } from './launch';
import { REFUSALS } from './refusals';
import type { Diagnostic, RuleInfo } from './rule';
import { runRules } from './run-rules';
import { inputLimit, notATemplate, yamlSyntax } from './unreadable';

export { absentFile } from './advice/missing-file';
export { overriddenParameters } from './advice/overridden-parameter';
export { isSpeltLike } from './dictionary';
export { diagnoseDirectives } from './directives';
export { givenValueBreach } from './refusals/parameter-value';
export {
  type Diagnostic,
  type Fix,
  fixTitle,
  isSafe,
  type Origin,
  RISK_NOTES,
  type RuleInfo,
  type Severity,
} from './rule';
export { toDiagnostics } from './to-diagnostics';
export { diagnoseBlank, diagnoseOversized, diagnoseUnreadable } from './unreadable';

const TEMPLATE_RULES = [...REFUSALS, ...LAUNCH_RULES, ...ADVICE];

export const RULES: readonly RuleInfo[] = [yamlSyntax, notATemplate, inputLimit, ...TEMPLATE_RULES];

/** `top` is the top of the stack's tree. */
export function diagnose(document: Document, stack: Stack, top?: Stack): Diagnostic[] {
  return runRules(TEMPLATE_RULES, new RuleContext(document, stack, top));
}
