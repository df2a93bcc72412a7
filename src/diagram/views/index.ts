/** The views of the canvas. The worker, the store, the exports and the command all look a view up here. */
import type { View } from '../../hot/topology';
import type { Positions } from '../../layout';
import { writeMermaid } from '../mermaid';
import { type DiagramTheme, PALETTES } from '../palette';
import { writeSvg } from '../svg';
import { resourcesView } from './resources';
import { topologyView } from './topology';
import type { Diagram, Frames, ViewContent, ViewDefinition } from './view';

export type * from './view';

export const VIEWS: { readonly [V in View]: ViewDefinition<V> } = {
  resources: resourcesView,
  topology: topologyView,
};

export const VIEW_NAMES = Object.keys(VIEWS) as readonly View[];

/** Lays out a view's content, keeping the `known` positions. With none, it runs Tidy, which may load Graphviz. */
export async function pictureOf<V extends View>(
  content: ViewContent<V>,
  known: Positions = {},
): Promise<Diagram<V>> {
  return { ...content, ...(await VIEWS[content.view].layOut(content, known)) };
}

export function framesOf<V extends View>(diagram: Diagram<V>): Frames {
  return VIEWS[diagram.view].frames(diagram);
}

export function toSvg<V extends View>(
  diagram: Diagram<V>,
  { title, theme = 'light' }: { readonly title: string; readonly theme?: DiagramTheme },
): string {
  const palette = PALETTES[theme];
  return writeSvg(VIEWS[diagram.view].svg(diagram, palette), diagram.routes, title, palette);
}

export function toMermaid<V extends View>(content: ViewContent<V>): string {
  return writeMermaid(VIEWS[content.view].mermaid(content));
}
