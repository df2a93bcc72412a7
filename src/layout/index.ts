/**
 * Computes where the nodes of both canvas views go and how the wires run between them, without using the DOM.
 * It also reads the sidecar file in which positions are saved.
 */
export { type Dot, loadDot } from './dot';
export * from './geometry';
export { placeBeside, placeNewNodes } from './place';
export * from './routing/crossings';
export { elbow } from './routing/elbow';
export { Rerouter } from './routing/rerouter';
export { routeEdges, routeWiring, type WireRoutes } from './routing/routes';
export { routingInputBetween, routingInputOf } from './routing/routing-input';
export type { Terminal } from './routing/terminals';
export * from './sidecar';
export { boxOf, chipsThatFit, hasSubnetsBeneath, sizeOf, subnetCaption } from './sizes';
export { tidy } from './tidy';
export { stepAside } from './topology/arrange';
export * from './topology/cables';
export { keysFor, positionsInUse, topologyKey, withoutFilteredPositions, withRenamed } from './topology/keys';
export * from './topology/labels';
export * from './topology/scene';
export { CARD_HEADING, hasRangesBeneath, headingSize, rowBox, rowsPerColumn } from './topology/sizes';
