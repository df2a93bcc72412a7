/** Whether the window is wide enough for the text and the canvas side by side. */
export const hasRoomForBoth = matchMedia('(min-width: 1024px)');

/** Whether it is wide enough for the tree and the Parameters form as well. */
const hasRoomForAll = matchMedia('(min-width: 1700px)');

export function hasRoomForTree({ showsParameters }: { readonly showsParameters: boolean }): boolean {
  return (showsParameters ? hasRoomForAll : hasRoomForBoth).matches;
}

export function watchWindowWidth(onChange: () => void): () => void {
  const widths = [hasRoomForBoth, hasRoomForAll];
  for (const width of widths) width.addEventListener('change', onChange);
  return () => {
    for (const width of widths) width.removeEventListener('change', onChange);
  };
}
