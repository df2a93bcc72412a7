import { Deferred } from '../../kit/deferred';

/** What the canvas asks of the template model. Drawing, selecting and moving need none of it. */
export const model = new Deferred(() => import('./questions'));
