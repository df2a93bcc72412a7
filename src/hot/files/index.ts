/** Converts between a file's bytes and its text, and remembers the encoding, BOM and line ends. */
export * from './base64';
export * from './decode';
export * from './form';
export * from './sent';
