/** The graph folded into cards with rows, gathered by network. */
export { foldTopology } from './fold';
export * from './lens';
export * from './sorts';
export * from './topology';
