import { type Delta, deltaBetween } from './delta';
import type { Drawing, DrawRequest } from './drawing';
import { Illustrator } from './illustrator';

/** An illustrator for the far side of a worker's boundary, which sends only what has changed. */
export class Courier extends Illustrator {
  private sent: Drawing | undefined;
  private count = 0;

  /** `received` is the number of the drawing that the page has. If one got lost, the next is sent whole. */
  async drawChanges(
    request: DrawRequest,
    received: number,
  ): Promise<{ delta: Delta | undefined; number: number }> {
    const drawing = await this.draw(request);
    const delta = deltaBetween(received === this.count ? this.sent : undefined, drawing);
    this.sent = drawing;
    return { delta, number: ++this.count };
  }
}
