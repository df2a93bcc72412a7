import type { CloudErrorKind } from '../../protocol';
import { OutOfContact, ServerCallFailed } from '../../storage';
import { OUT_OF_CONTACT } from '../disk/status';
import { errorMessage } from '../notices';

/** Why a call to the cloud failed. The kind `local` means a fault between the page and `hotplate open`. */
export interface CloudError {
  readonly kind: CloudErrorKind | 'local';
  readonly message: string;
}

export function toCloudError(error: unknown): CloudError {
  if (error instanceof OutOfContact) return { kind: 'local', message: OUT_OF_CONTACT[error.contact] };
  if (error instanceof ServerCallFailed) return { kind: error.kind ?? 'local', message: error.message };
  return { kind: 'local', message: `${errorMessage(error)}.` };
}

const OUTAGES: readonly CloudError['kind'][] = [
  'configuration',
  'credentials',
  'certificate',
  'expired',
  'timeout',
  'unreachable',
];

/** Whether the error would stop every call, and not only this one. */
export function isOutage({ kind }: CloudError): boolean {
  return OUTAGES.includes(kind);
}

/** Whether a change may have been made in spite of the error, since only the answer may have been lost. */
export function mayHaveSucceeded(error: unknown): boolean {
  return error instanceof OutOfContact ? error.contact === 'gone' : toCloudError(error).kind === 'uncertain';
}
