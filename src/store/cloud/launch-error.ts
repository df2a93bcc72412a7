/** Why a check, create or update came to nothing, with the line that is to blame. */
import { launchFor } from '../../hot/analyse';
import { locateFailures, type Place, placeOfTrail } from '../../hot/failures';
import { launched } from '../view/failures';
import { type Trouble, troubleOf } from './cloud-error';
import type { Tracked } from './timeline';

export interface Setback extends Trouble {
  readonly place?: Place | undefined;
}

/** The page itself would not go on. */
export class Halt extends Error {
  constructor(readonly setback: Setback) {
    super(setback.message);
  }
}

export function setbackOf(error: unknown): Setback {
  if (error instanceof Halt) return error.setback;
  const trouble = troubleOf(error);
  // Some releases of Heat answer a fault of the template, such as a cycle, with 500.
  if (trouble.kind !== 'invalid' && trouble.kind !== 'server') return trouble;
  const { text, ...options } = launched();
  return { ...trouble, place: locateFailures(trouble.message, text, launchFor(options))[0]?.place };
}

/** Undefined if the work on show no longer has the resource. */
export function placeOfResource({ trail, reason }: Pick<Tracked, 'trail' | 'reason'>): Place | undefined {
  const { text, ...options } = launched();
  return placeOfTrail(trail, reason, text, launchFor(options));
}
