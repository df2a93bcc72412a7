import { type State, showsTraffic } from '../../store';

/** Whether the window is wide enough for the text and the canvas side by side. */
export const hasRoomForBoth = matchMedia('(min-width: 1024px)');

/** Whether it is wide enough for the tree and the Parameters form as well. */
const hasRoomForAll = matchMedia('(min-width: 1700px)');

export function hasPanelAtRight(state: State): boolean {
  return state.showsParameters || showsTraffic(state);
}

export function hasRoomForTree(hasSidePanel: boolean): boolean {
  return (hasSidePanel ? hasRoomForAll : hasRoomForBoth).matches;
}

export function watchWindowWidth(onChange: () => void): () => void {
  const widths = [hasRoomForBoth, hasRoomForAll];
  for (const width of widths) width.addEventListener('change', onChange);
  return () => {
    for (const width of widths) width.removeEventListener('change', onChange);
  };
}
