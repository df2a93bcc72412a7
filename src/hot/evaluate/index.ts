/** What parameters, conditions and functions come to. */

export * from './cloud-facts';
export * from './constraints';
export * from './declarations';
export * from './dependencies';
export { EntryCache, perEntry } from './entry-cache';
export * from './evaluator';
export { isIpAddress } from './formats';
export * from './forms';
export { type KeyMatch, matchKeys } from './functions/replace';
export { OVER_BUDGET } from './limits';
export * from './parameters';
export { matchesPattern, stepsAllowed } from './pattern';
export * from './properties';
export * from './python';
export { secretDefaults } from './secret-sources';
export { MASK, Secrets } from './secrets';
export * from './stack';
export * from './value';
export { evaluateYaql } from './yaql';
