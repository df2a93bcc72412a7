/** Why an edit was not made. The text is then exactly as it was. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  /** The line to look at, counted from 1. */
  readonly line?: number | undefined;
}

export function refuse(reason: string, line?: number): Refusal {
  return { ok: false, reason, line };
}
