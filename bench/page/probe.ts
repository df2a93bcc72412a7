/** Runs in the page, so nothing here may refer to anything outside its own function. */

/** Something to be seen in the page, or with `absent` to be gone from it. */
export interface Marker {
  readonly selector: string;
  readonly text?: string;
  readonly absent?: boolean;
}

export interface Watch {
  /** The clock starts at the time stamp of the next event of this type. */
  readonly event: 'keydown' | 'pointerup' | 'change';
  /** Each is reached in the first frame that has all its markers. */
  readonly milestones: readonly (readonly Marker[])[];
}

/** Gives the milliseconds from the event to the end of painting each milestone. */
export function watch({ event, milestones }: Watch): { times: Promise<number[]> } {
  const holds = ({ selector, text = '', absent = false }: Marker): boolean =>
    Array.from(document.querySelectorAll(selector)).some(({ textContent }) =>
      textContent.replaceAll('\u00a0', ' ').includes(text),
    ) !== absent;
  if (milestones.some((markers) => markers.every(holds)))
    throw new Error(`There is nothing to wait for in ${JSON.stringify(milestones)}.`);

  // An ordinary task would queue behind what the page has put off until after this very frame.
  const painted = (): Promise<number> =>
    scheduler.postTask(() => performance.now(), { priority: 'user-blocking' });

  const times = new Promise<number[]>((resolve, reject) => {
    const reached = new Map<number, Promise<number>>();
    const listening = new AbortController();
    const begin = (first: Event): void => {
      if (first instanceof KeyboardEvent && ['Control', 'Meta'].includes(first.key)) return;
      listening.abort();
      // Resize observers run after all of a frame's callbacks, and so see just what is going to be painted.
      const tick = (): number => requestAnimationFrame(() => frames.observe(document.body));
      const frames = new ResizeObserver(() => {
        frames.disconnect();
        for (const [index, markers] of milestones.entries())
          if (!reached.has(index) && markers.every(holds)) reached.set(index, painted());
        const isLate = performance.now() - first.timeStamp > 30_000;
        if (reached.size < milestones.length && !isLate) return void tick();
        if (isLate) reject(new Error(`The page never showed ${JSON.stringify(milestones)}.`));
        else
          resolve(
            Promise.all(
              milestones.map(async (_, index) => Number(await reached.get(index)) - first.timeStamp),
            ),
          );
      });
      tick();
    };
    window.addEventListener(event, begin, { capture: true, signal: listening.signal });
  });
  return { times };
}

export function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Low on the canvas, with no card, wire or panel in the way. */
export function emptySpot(): { x: number; y: number } {
  for (let y = innerHeight - 100; y > 0; y -= 10)
    for (let x = innerWidth / 2; x < innerWidth; x += 10)
      if (document.elementFromPoint(x, y)?.matches('.react-flow__pane')) return { x, y };
  throw new Error('The canvas has no empty spot to pan by.');
}
