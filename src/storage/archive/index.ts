/** Reads and writes zips. */
export * from './read';
export * from './salvage';
export * from './write';
