/** What a whole stack builds, as cards with rows that are gathered by network. */
export * from './build';
export * from './default-view';
export * from './filter';
export * from './scopes';
export * from './topology';
export type { AllowedTraffic, TrafficLayer, TrafficRequest } from './traffic-layer';
