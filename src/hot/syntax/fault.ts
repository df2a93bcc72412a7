import type { Range } from './lines';
import type { Document } from './nodes';

/** Why Heat's loader would refuse a text, and where. */
export interface SyntaxFault extends Range {
  readonly message: string;
  /** The text exceeds one of Hotplate's limits, and may be valid YAML. */
  readonly isLimit?: boolean;
}

export type Parsed =
  { readonly ok: true; readonly document: Document } | { readonly ok: false; readonly fault: SyntaxFault };

/** Carries a fault out of a deep recursion. It never leaves `parse`. */
export class SyntaxFaultError extends Error {
  fault: SyntaxFault;

  constructor(message: string, start: number, end: number = start + 1) {
    super(message);
    this.fault = { message, start, end };
  }
}

export class ParseLimitError extends SyntaxFaultError {
  constructor(message: string, start: number, end?: number) {
    super(message, start, end);
    this.fault = { ...this.fault, isLimit: true };
  }
}
