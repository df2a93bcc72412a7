/** The nodes and edges of a template, each with the paths that cause it. */
export { buildGraph } from './build';
export { foldCopies, hasCopies } from './copies';
export { graphFollower } from './follower';
export * from './graph';
