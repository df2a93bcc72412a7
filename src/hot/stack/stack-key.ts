import { isKnown, pythonJson, type Term, Unknown, type Value } from '../evaluate';
import { givenSecrets } from './secret-sources';
import type { Stack } from './stack';

/** The calls whose arguments a nested template can still select from. */
const TRANSPARENT_CALLS = ['each', 'members'];

/**
 * Returns a key that is equal for stacks of one tree which differ only in whose IDs and attributes they are passed.
 * What holds inside one of them holds inside all.
 */
export function stackKey(stack: Stack): string {
  const { path, depth, registry, given, validated } = stack.nesting;
  const inlineText = stack.caller?.nestedTemplate?.isInline ? stack.caller.path : undefined;
  const ordinals = new Map<string, number>();

  const outlineTerm = (term: Term | undefined): unknown => {
    if (term?.kind === 'call') return TRANSPARENT_CALLS.includes(term.name) ? outline(term.args) : term.name;
    if (!term) return undefined;
    // It matters which of the passed values are the same, but not what they are.
    const identity = JSON.stringify(term);
    if (!ordinals.has(identity)) ordinals.set(identity, ordinals.size);
    return [term.kind, ordinals.get(identity)];
  };
  const outline = (value: Value): unknown => {
    if (isKnown(value)) return pythonJson(value);
    if (!(value instanceof Unknown))
      return Object.entries(value ?? {}).map(([key, part]) => [key, outline(part)]);
    const { shape, optional, term, pieces, entries = null } = value.clues;
    const stretches = pieces?.map((piece) => piece.text ?? outlineTerm(piece.term));
    return { shape, optional, term: outlineTerm(term), stretches, entries: outline(entries) };
  };
  const values = [outline(given), validated === given || outline(validated)];
  return JSON.stringify([path, inlineText, depth, registry.key, values, givenSecrets(stack)]);
}
