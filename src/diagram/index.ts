/**
 * Exports the canvas as SVG or Mermaid, for both the page and `hotplate graph`. The canvas also takes its
 * icons, network colours and wire shapes from this folder, so that the two look alike.
 */

export * from './diagram-layout';
export { toMermaid } from './mermaid';
export { PALETTES, type Theme } from './palette';
export { toSvg } from './svg';
