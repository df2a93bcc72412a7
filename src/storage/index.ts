/** What is kept in the browser between visits. */

export * from './archive';
export * from './baselines';
export * from './database';

export type * from './disk-link';
export type { StoredWorkspace } from './format';
export * from './journal';
export * from './preferences';
export * from './server';
export * from './share';
export * from './share-prefix';
export * from './sidecar';
export * from './snapshots';
export * from './workspace';
