/** The resolved model: every resource of a tree of stacks by its path, with its real type and values. */
export type { ResourcePath } from '../evaluate';
export { type StackLocation, sourcesOfCall } from './attribute-sources';
export { attributeOf, idOf, outputOf } from './attributes';
export * from './callers';
export * from './context';
export * from './dependencies';
export { EntryCache, perEntry } from './entry-cache';
export * from './implicit-dependencies';
export type { Launch } from './launch';
export type { Members } from './members';
export * from './nested-stack';
export { asListParameter, fieldsOf, valuesPassedBy } from './passed-values';
export type { ResourceInstance } from './resource-instance';
export { secretDefaults } from './secret-sources';
export { type Nesting, Stack } from './stack';
export { stackKey } from './stack-key';
export type { StackTree } from './tree';
