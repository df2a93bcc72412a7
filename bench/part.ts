import type { Clock } from './measure';
import type { Report } from './report';

export interface Bench {
  readonly report: Report;
  readonly clock: Clock;
}

/** Measurements that can be run by themselves. */
export interface Part {
  /** Its folder and file. */
  readonly name: string;
  readonly title: string;
  run(bench: Bench): Promise<void>;
}
