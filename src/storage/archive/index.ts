/** Zips. This brings in fflate, so load it with `import()`. */
export * from './read';
export * from './salvage';
export * from './write';
