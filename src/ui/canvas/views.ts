/** The React side of each view. It is apart from `VIEWS`, which the worker and the command load without React. */
import type { NodeTypes } from '@xyflow/react';
import type { View } from '../../hot/topology';
import { Card } from './Card';
import { FAR_ZOOM, VERY_FAR_ZOOM } from './detail';
import type { CanvasState, Elements } from './elements';
import { resourceElements } from './resources/elements';
import { topologyElements } from './topology/elements';
import { TopologyCardView } from './topology/TopologyCardView';
import { ZoneBox } from './topology/ZoneBox';

interface ViewRenderer<V extends View> {
  readonly nodeTypes: NodeTypes;
  /** With `asBlocks`, the drawing is so large and so far away that cards may be plain shapes. */
  elements(scene: CanvasState<V>, asBlocks: boolean): Elements;
  /** The smallest zoom at which the name of any node can be read. */
  readonly legibleZoom: number;
  /** Above this many nodes, the wires and the distant cards are each drawn in one SVG layer. */
  readonly layersAbove: number;
}

export const VIEW_RENDERERS: { readonly [V in View]: ViewRenderer<V> } = {
  resources: {
    nodeTypes: { card: Card },
    elements: resourceElements,
    legibleZoom: VERY_FAR_ZOOM,
    layersAbove: 300,
  },
  topology: {
    nodeTypes: { 'topology-card': TopologyCardView, zone: ZoneBox },
    elements: topologyElements,
    legibleZoom: FAR_ZOOM,
    layersAbove: Infinity,
  },
};

export const NODE_TYPES: NodeTypes = Object.assign(
  {},
  ...Object.values(VIEW_RENDERERS).map(({ nodeTypes }) => nodeTypes),
);

export function elementsOf<V extends View>(scene: CanvasState<V>, asBlocks: boolean): Elements {
  return VIEW_RENDERERS[scene.drawing.view].elements(scene, asBlocks);
}
