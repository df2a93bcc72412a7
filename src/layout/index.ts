/** Where the nodes go, and how the wires run between them. */
export { type Dot, loadDot } from './dot';
export * from './geometry';
export { placeBeside, placeNewcomers } from './place';
export * from './routing/crossings';
export type { Terminal } from './routing/doors';
export { elbow } from './routing/elbow';
export { Rerouter } from './routing/rerouter';
export { type Routes, routeEdges, routeWiring } from './routing/routes';
export { wiringBetween, wiringOf } from './routing/wiring';
export * from './sidecar';
export { boxOf, chipsThatFit, hasSubnetsBeneath, sizeOf, subnetCaption } from './sizes';
export { tidy } from './tidy';
export { stepAside } from './topology/arrange';
export * from './topology/cables';
export { keysFor, placesOf, topologyKey, withoutLensKeys, withRenamed } from './topology/keys';
export * from './topology/scene';
export { CARD_HEADING, headingSize, rowBox, rowsPerColumn } from './topology/sizes';
