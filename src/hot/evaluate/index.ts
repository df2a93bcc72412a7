/** What parameters, conditions and functions come to. */
export * from './evaluator';
export * from './parameters';
