/** Between a file's bytes and its text, without losing how it was saved. */
export * from './base64';
export * from './decode';
export * from './form';
export * from './sent';
