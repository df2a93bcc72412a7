/** What the parameters, conditions and functions of one template come to. */

export * from './cloud-facts';
export * from './cloud-networking';
export * from './constraints';
export * from './context';
export * from './declarations';
export * from './describe';
export * from './evaluator';
export { isIpAddress } from './formats';
export * from './forms';
export { type KeyMatch, matchKeys } from './functions/replace';
export { Budget, OVER_BUDGET } from './limits';
export * from './parameters';
export { matchesPattern, stepsAllowed } from './pattern';
export * from './properties';
export * from './python';
export * from './secrets';
export * from './terms';
export { ValidationEvaluator } from './validation-evaluator';
export * from './value';
export { evaluateYaql } from './yaql';
