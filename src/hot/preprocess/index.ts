/** The directives of heatit and tripleo-heat-merge, and the plain template that they stand for. */
export { type BuildOptions, type Built, build, hasDirectives } from './build';
export { type Family, familiesIn, indexesOf, parseScale, type Scale, scaleFault } from './families';
export { findFile, type Sources } from './find-file';
export {
  type Expansion,
  expand,
  expandedOffset,
  hasHeatitDirectives,
  sourceOffset,
  sourceRange,
  spanAt,
} from './heatit';
export { insertedName } from './inserts';
export type { Note, Stopped } from './note';
export { readValues } from './values';
