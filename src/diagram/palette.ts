import type { Hue } from '../hot/graph';
import { hueOf } from './hues';

/** The colours of `tokens.css`, copied because an exported SVG has no style sheet. A test compares them. */
const LIGHT = {
  surface: '#ffffff',
  'surface-raised': '#ffffff',
  'surface-sunken': '#f7f8fa',
  'surface-muted': '#eff1f5',
  line: '#e2e5eb',
  'line-strong': '#cbd1db',
  text: '#1a202c',
  'text-soft': '#586174',
  accent: '#4a55cf',
  'accent-soft': '#edeffd',
  error: '#c62828',
  'error-soft': '#fdecec',
  compute: '#4a55cf',
  network: '#0b7f74',
  external: '#0374b5',
  software: '#8a2fd6',
  neutral: '#586174',
  wire: '#8690a2',
  'hue-0': '#0b7f74',
  'hue-1': '#b0309a',
  'hue-2': '#56800f',
  'hue-3': '#6b4be0',
  'hue-4': '#7d6450',
  'hue-5': '#35566f',
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  surface: '#161a22',
  'surface-raised': '#1d222c',
  'surface-sunken': '#10131a',
  'surface-muted': '#272d3a',
  line: '#2a303d',
  'line-strong': '#414a5c',
  text: '#e6e9f0',
  'text-soft': '#a3acbd',
  accent: '#9aa4ff',
  'accent-soft': '#242a4a',
  error: '#ff8a85',
  'error-soft': '#3b1e21',
  compute: '#9aa4ff',
  network: '#3fd0bf',
  external: '#58bdf5',
  software: '#cd9bfb',
  neutral: '#a3acbd',
  wire: '#778299',
  'hue-0': '#3fd0bf',
  'hue-1': '#ee8fdc',
  'hue-2': '#a5d457',
  'hue-3': '#ad9bff',
  'hue-4': '#c9b09b',
  'hue-5': '#a9c6dc',
};

export const PALETTES = { light: LIGHT, dark: DARK };

export type DiagramTheme = keyof typeof PALETTES;

/** Returns the colour of the network that a node or a wire is on. */
export function hueColour(palette: Palette, thing: { readonly hue?: Hue | undefined }): string | undefined {
  const colours: Readonly<Record<string, string>> = palette;
  return thing.hue === 'external' ? palette.external : colours[`hue-${hueOf(thing)}`];
}

/** Mixes two colours as CSS `color-mix` does, since few SVG viewers other than browsers support that. */
export function mix(colour: string, share: number, background: string): string {
  const channel = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  const channels = [1, 3, 5].map((at) =>
    Math.round(channel(colour, at) * share + channel(background, at) * (1 - share)),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
