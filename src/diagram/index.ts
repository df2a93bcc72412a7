/** The picture as a file: the page and `hotplate graph` both write theirs with this. */
export { toMermaid } from './mermaid';
export { PALETTES, type Theme } from './palette';
export * from './picture';
export { toSvg } from './svg';
