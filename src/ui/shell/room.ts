/** Whether the window is wide enough for the text and the canvas side by side. */
export const hasRoomForBoth = matchMedia('(min-width: 1024px)');
