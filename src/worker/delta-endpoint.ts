import { type Delta, deltaBetween, withDelta } from './delta';
import type { Drawing, DrawRequest } from './drawing';
import { SceneBuilder } from './scene-builder';

export type SentPositions = Pick<DrawRequest, 'positions' | 'rootPositions'>;

/** A request whose positions are a delta against those of the last request. */
export interface DeltaRequest extends Omit<DrawRequest, keyof SentPositions> {
  readonly positions: Delta | undefined;
}

/** The scene builder as the worker exposes it. Only what has changed is sent to and from the page. */
export class DeltaEndpoint extends SceneBuilder {
  private asked: SentPositions | undefined;
  private sent: Drawing | undefined;
  private count = 0;

  /** `received` is the number of the drawing that the page has. If one got lost, the next is sent whole. */
  async drawChanges(
    request: DeltaRequest,
    received: number,
  ): Promise<{ delta: Delta | undefined; number: number }> {
    this.asked = withDelta(this.asked, request.positions) as SentPositions;
    const drawing = await this.draw({ ...request, ...this.asked });
    const delta = deltaBetween(received === this.count ? this.sent : undefined, drawing);
    this.sent = drawing;
    return { delta, number: ++this.count };
  }
}
