/** Words for the unknown parts of a value. */

import { pythonText } from './python';
import { attributeReadBy, partsOf, termOf } from './terms';
import { isKnown, type Term, Unknown, type Value } from './value';

/** Says what an unknown value stands for, such as "ID of nets/front". Undefined if there are no short words for it. */
export function describeUnknown(value: Value | undefined): string | undefined {
  const [term, read] = [termOf(value), attributeReadBy(value)];
  if (read)
    return [
      read.resource.join('/'),
      ...read.path.map((step) => (isKnown(step) ? pythonText(step) : '…')),
    ].join('.');
  if (term?.kind === 'id') return `ID of ${term.resource.join('/')}`;
  if (term?.kind === 'file') return `content of ${term.path}`;
  if (term?.kind === 'parameter') return term.name;
  return term?.kind === 'call' && term.name.startsWith('OS::') ? term.name : undefined;
}

/** Returns a text that is partly unknown, with each unknown stretch described in ‹›. */
export function describeText(value: Unknown): string | undefined {
  const label = (term: Term | undefined): string => `‹${describeUnknown(new Unknown({ term })) ?? '…'}›`;
  const text = partsOf(value)
    .map((part) => (typeof part === 'string' ? part : label(part)))
    .join('');
  return text === label(undefined) ? undefined : text;
}
