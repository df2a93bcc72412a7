/** The views of the canvas. The worker, the store, the exports and the command all look a view up here. */
import { CLEAR_LENS, type Graph, type View } from '../../hot/graph';
import type { Positions } from '../../layout';
import { writeMermaid } from '../mermaid';
import { type DiagramTheme, PALETTES } from '../palette';
import { writeSvg } from '../svg';
import { resourcesView } from './resources';
import { topologyView } from './topology';
import type { Diagram, Frames, ViewDefinition } from './view';

export type * from './view';

export const VIEWS: { readonly [V in View]: ViewDefinition<V> } = {
  resources: resourcesView,
  topology: topologyView,
};

export const VIEW_NAMES = Object.keys(VIEWS) as readonly View[];

/** Lays out a graph, keeping the `known` positions. With none, it runs Tidy, which may load Graphviz. */
export async function pictureOf<V extends View>(
  graph: Graph,
  view: V,
  known: Positions = {},
): Promise<Diagram<V>> {
  return { view, graph, ...(await VIEWS[view].layOut(graph, known)) };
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

export function toMermaid(graph: Graph, view: View = 'resources', filter = CLEAR_LENS): string {
  return writeMermaid(VIEWS[view].mermaid(graph, filter));
}
