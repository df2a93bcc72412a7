/** Where the nodes go, and how the wires run between them. */
export { type Dot, loadDot } from './dot';
export * from './geometry';
export { placeNewcomers } from './place';
export { elbow } from './routing/elbow';
export { type Routes, routeEdges } from './routing/routes';
export { boxOf, chipsThatFit, hasSubnetsBeneath, sizeOf, subnetCaption } from './sizes';
export { tidy } from './tidy';
export { keysFor, placesOf, topologyKey, withoutLensKeys, withRenamed } from './topology/keys';
export * from './topology/scene';
export { CARD_HEADING, headingSize, rowBox, rowsPerColumn } from './topology/sizes';
