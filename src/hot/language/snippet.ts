import type { Completion } from './complete';

/** The characters after which an editor asks for completions by itself. */
export const TRIGGER_CHARACTERS = [' ', '[', ':'];

/** Returns a completion's text in the syntax of snippets, or undefined if the cursor simply goes to its end. */
export function asSnippet({ text, cursor }: Completion): string | undefined {
  if (cursor === text.length) return undefined;
  return [text.slice(0, cursor), text.slice(cursor)]
    .map((part) => part.replace(/[$}\\]/g, '\\$&'))
    .join('$0');
}
