/** Why an edit was not made. The text is then exactly as it was. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  /** The line to look at, counted from 1. */
  readonly line?: number | undefined;
  /** The template version to which an upgrade would clear the way. */
  readonly needs?: string | undefined;
}

export function refuse(reason: string, line?: number): Refusal {
  return { ok: false, reason, line };
}
