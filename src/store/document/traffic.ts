/** Allows traffic and takes it away. */
import { allow, revoke } from '../../hot/edits';
import type { Refusal } from '../../hot/syntax';
import type { AllowedTraffic } from '../../hot/topology';
import type { Question } from '../../hot/traffic';
import { notifyRefusal } from '../view/refusals';
import { commitStackEdit } from './stack-edit';

/** If it is refused, the refusal is returned for the caller to show. */
export function allowTraffic(question: Question): Refusal | undefined {
  return commitStackEdit((top, text) => allow(top, text, question));
}

export function revokeTraffic({ causes }: AllowedTraffic): void {
  const rules = causes.flatMap(({ source, isRemovable }) => (isRemovable ? source : []));
  const refusal = commitStackEdit((top, text) => revoke(top, text, rules));
  if (refusal) notifyRefusal(refusal);
}
