/** What is kept in the browser between visits. */
export * from './database';
export * from './preferences';
export * from './share-prefix';
export * from './sidecar';
export * from './workspace';
