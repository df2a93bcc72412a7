export { findChromium } from './browsers.js';
