export { hasCorpus as hasShared } from '../../scripts/corpus.js';
export * from './corpus';
export { askHeat, hasHeat, hasHeat as hasOracle, runOracle } from './oracle';
