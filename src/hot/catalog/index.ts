/** Facts about Heat's resource types and template versions. */
export * from './newer';
export type * from './schema';
export * from './targets';
export * from './types';
export * from './versions';
