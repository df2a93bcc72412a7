import type { CloudFaultKind } from '../../protocol';
import { CallFailed, OutOfContact } from '../../storage';
import { OUT_OF_CONTACT } from '../disk/status';
import { causeOf } from '../notices';

/** Why a call came to nothing. `local`: the fault lies between the page and `hotplate open`. */
export interface Trouble {
  readonly kind: CloudFaultKind | 'local';
  readonly message: string;
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof OutOfContact) return { kind: 'local', message: OUT_OF_CONTACT[error.contact] };
  if (error instanceof CallFailed) return { kind: error.kind ?? 'local', message: error.message };
  return { kind: 'local', message: `${causeOf(error)}.` };
}

const OUTAGES: readonly Trouble['kind'][] = [
  'configuration',
  'credentials',
  'certificate',
  'expired',
  'timeout',
  'unreachable',
];

/** Whether it stands in the way of every call, and not of one alone. */
export function isOutage({ kind }: Trouble): boolean {
  return OUTAGES.includes(kind);
}

/** Whether a change may have been made in spite of the error, since only the answer may have been lost. */
export function leavesDoubt(error: unknown): boolean {
  return error instanceof OutOfContact ? error.contact === 'gone' : troubleOf(error).kind === 'uncertain';
}
