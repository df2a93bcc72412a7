/** What a stack update does to each resource, and why. */
export * from './hazards';
export * from './impact';
export { impactOf } from './report';
export * from './traffic';
