/**
 * The canvas's views, and their export as SVG or Mermaid, for both the page and `hotplate graph`. The canvas
 * takes its icons, network colours and wire shapes from this folder, so that it looks like the exports.
 */

export { type DiagramTheme, PALETTES } from './palette';
export * from './views';
