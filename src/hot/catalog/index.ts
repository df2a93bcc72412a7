/**
 * Facts about Heat's built-in resource types and template versions. The schemas in `types.json` are generated
 * from Heat's own classes.
 */
export * from './newer';
export type * from './schema';
export * from './targets';
export * from './types';
export * from './versions';
