/** Resolves once the next frame is painted. Work that waits for this does not hold that frame up. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
