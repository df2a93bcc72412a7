/** What the network model reads from unknown values. */
import {
  ANY_INDEX,
  isCollection,
  isKnown,
  PSEUDO_PARAMETERS,
  partsOf,
  pythonJson,
  type Term,
  Unknown,
  type Value,
} from '../evaluate';
import { oncePer } from '../model';
import { CHOSEN_BY_CLOUD, NOT_WORKED_OUT, VARIES } from './fields';
import type { Doubt, Key } from './model';

/** Returns every term in a value, also those inside calls. */
export function termsIn(value: Value | undefined): Term[] {
  const terms: Term[] = [];
  // Values share their parts, so a walk that did not remember could take exponential time.
  const seen = new Set<Value>();
  const queue = [value ?? null];
  for (const next of queue) {
    if (isKnown(next) || seen.has(next)) continue;
    seen.add(next);
    if (isCollection(next)) for (const part of Object.values(next)) queue.push(part);
    if (!(next instanceof Unknown)) continue;
    for (const part of partsOf(next)) {
      if (typeof part !== 'object') continue;
      terms.push(part);
      if (part.kind === 'call') queue.push(part.args);
    }
  }
  return terms;
}

/** An unchanged resource gets the very same string at each key press, which makes look-ups by key quicker. */
export const keyOfPath = oncePer((path: readonly string[]): Key => path.join('/'));

export function keyOfResourceIn(term: Term): Key | undefined {
  return term.kind === 'id' || term.kind === 'attribute' ? keyOfPath(term.resource) : undefined;
}

/** Says why a value is unknown. What the user can settle comes first. `gaps` are the resources that cannot be looked into. */
export function doubtAbout(value: Value | undefined, gaps: ReadonlyMap<Key, Doubt>): Doubt {
  let doubt = NOT_WORKED_OUT;
  for (const term of termsIn(value)) {
    if (term.kind === 'file') return missingFile(term.path);
    if (term.kind === 'parameter' && !PSEUDO_PARAMETERS.includes(term.name))
      return { cause: 'parameter', name: term.name, text: `give \`${term.name}\` a value` };
    const gap = gaps.get(keyOfResourceIn(term) ?? '');
    if (gap) return gap;
    if (term === ANY_INDEX) doubt = VARIES;
    else if (term.kind !== 'call' && doubt !== VARIES) doubt = CHOSEN_BY_CLOUD;
  }
  return doubt;
}

export function missingFile(file: string): Doubt {
  return { cause: 'file', name: file, text: `add the file \`${file}\`` };
}

/** Names are short, so a value whose description is longer than this is not compared. */
const MAX_IDENTITY_LENGTH = 2000;

/** Returns a text that is equal for values that are sure to be equal. Undefined if too little is known of the value. */
export function identityOf(name: Value): string | undefined {
  if (typeof name === 'string') return `=${name}`;
  let text = '?';
  const write = (piece: string): boolean => {
    text += piece;
    return text.length <= MAX_IDENTITY_LENGTH;
  };
  const writeTerm = (term: Term): boolean =>
    term.kind === 'call' ? write(term.name) && writeValue(term.args) : write(JSON.stringify(term));
  const writeValue = (value: Value): boolean => {
    if (isKnown(value)) return write(pythonJson(value));
    const isWritten =
      value instanceof Unknown
        ? write('<') &&
          partsOf(value).every((part) =>
            typeof part === 'object' ? writeTerm(part) : part !== undefined && writeValue(part),
          )
        : write('(') &&
          Object.entries(value ?? {}).every(([key, part]) => writeValue(key) && writeValue(part));
    return isWritten && write(')');
  };
  return writeValue(name) ? text : undefined;
}
