import { entryOf, type KeyMatch, MASK, pythonText } from '../../evaluate';
import { groupBy } from '../../model';
import { at, isScalar } from '../../syntax';
import type { Rule } from '../rule';
import { rangeInScalar, replacementsIn, type StrReplaceCall, surroundings } from './queries/text';

/** A match with the rest of the word that it stands in. */
interface Occurrence extends KeyMatch {
  readonly head: string;
  readonly tail: string;
  readonly before: string;
  readonly after: string;
}

export const keyInsideWord: Rule = {
  id: 'key-inside-word',
  summary: 'A key of str_replace also matches where it was not meant to.',
  *check(context) {
    for (const replacement of replacementsIn(context)) {
      const { params, textPath, paramsPath } = replacement;
      for (const [key, occurrences] of groupBy(occurrencesIn(replacement), (each) => each.key)) {
        const standsAlone = occurrences.some(({ head, tail }) => head + tail === '');
        const stray = occurrences.find((each) => isAccident(replacement.text, each, standsAlone));
        if (!stray || entryOf(params, key) === key) continue;
        const { secrets } = context.stack;
        const written = at(context.template.data, ...paramsPath, key);
        const literal = isScalar(written)
          ? secrets.quote(pythonText(written ?? ''), [...paramsPath, key])
          : '…';
        const [shown, value] = [secrets.quote(key, paramsPath), literal.slice(0, 40)];
        const { head, tail, start } = stray;
        const around = (middle: string): string => {
          if (replacement.isTextSecret) return MASK;
          return head + tail === '' ? `${middle}=${middle}` : head + middle + tail;
        };
        yield {
          severity: 'warning',
          message: `The key ${shown} also matches in ${around(shown)}, which becomes ${around(value)}. Use a key with delimiters, such as __${shown.replace(/\W/g, '').toLowerCase() || 'name'}__.`,
          path: [...paramsPath, key],
          onKey: true,
          range: rangeInScalar(context.document, textPath, start, key),
        };
      }
    }
  },
};

/** A word ends where the next match begins, so keys that are written back to back are not inside a word. */
function occurrencesIn({ text, matches }: StrReplaceCall): Occurrence[] {
  return matches.map((match, index) => {
    const { key, start } = match;
    const [previous, next] = [matches[index - 1], matches[index + 1]];
    const { before, after } = surroundings(text, match);
    const gap = start - (previous ? previous.start + previous.key.length : 0);
    const free = before.slice(Math.max(0, before.length - gap)).replace(/\\[nrt]/g, ' ');
    const rest = after.slice(0, (next?.start ?? text.length) - start - key.length);
    const head = /^[a-z\d]/i.test(key) ? (/(?<!\w)\w*$/.exec(free)?.[0] ?? '') : '';
    const tail = /[a-z\d]$/i.test(key) ? (/^\w*/.exec(rest)?.[0] ?? '') : '';
    return { key, start, head, tail, before, after };
  });
}

/** `ethINDEX`, `NAME_net` and `$sizeG` join a key to a word on purpose. `TRANSPORT` and `$hostname` do not. */
function isAccident(
  text: string,
  { key, head, tail, before, after }: Occurrence,
  standsAlone: boolean,
): boolean {
  const isRunOn = (joint: string): boolean => /^(?:[a-z]{2}|[A-Z]{2})$/.test(joint);
  if (isRunOn(head.slice(-1) + key.charAt(0)) || isRunOn(key.slice(-1) + tail.charAt(0)))
    return standsAlone || (head.length + tail.length > 2 && text.trim().includes(' '));
  // `$db` in `$db_name`, where the script has a variable of that name.
  if (/^\$\w+$/.test(key) && tail !== '') return new RegExp(`(?<![\\w$])${key.slice(1)}${tail}=`).test(text);
  if (!/^\w+$/.test(key)) return false;
  if (head + tail === '') return new RegExp(`^=["']?${key}\\b`).test(after);
  // The name of a variable or setting, as in `DB_PORT=PORT`.
  const isName = after.startsWith('=', tail.length) || before.endsWith(`$${head}`);
  return standsAlone && isName;
}
