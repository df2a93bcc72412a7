import { asCall } from '../../model';
import { nodeAt } from '../../syntax';
import type { RuleContext } from '../context';
import type { Rule } from '../rule';
import { replacementsIn, type StrReplaceCall } from './queries/text';

/** Words with the delimiters that keys usually have. */
const WORD = /\$\{\w+\}|%[\w-]+%|<[\w-]+>|\{\{\w+\}\}|\$?\w+/g;

export const unmatchedKey: Rule = {
  id: 'unmatched-key',
  summary: 'A key of str_replace does not occur in its template.',
  *check(context) {
    const wordsByText = new Map<string, string[]>();
    for (const replacement of replacementsIn(context)) {
      const { text, params, unmatched, paramsPath } = replacement;
      if (unmatched.length === 0 || areKeysShared(context, replacement)) continue;
      const words = wordsByText.get(text) ?? [...new Set(text.match(WORD))];
      wordsByText.set(text, words);
      const free = words.filter((word) => !Object.hasOwn(params, word));

      for (const key of unmatched) {
        const suggestion = replacement.isTextSecret ? '' : suggest(context, key, free);
        const advice = text.includes(key)
          ? ' Longer keys take every place where it occurs. Remove it.'
          : suggestion || ' Correct it, or remove it.';
        yield {
          severity: 'warning',
          message: `${context.stack.secrets.quote(key, paramsPath)} replaces nothing in the template, so its value is not used.${advice}`,
          path: [...paramsPath, key],
          onKey: true,
        };
      }
    }
  },
};

/** Whether the same keys are used for several texts, each of which need not use all of them. */
function areKeysShared({ document, template }: RuleContext, { paramsPath }: StrReplaceCall): boolean {
  const params = nodeAt(document.root, paramsPath);
  if (params?.kind !== 'map' || params.anchor || asCall(params.data, template.version)) return true;
  return params.members.some(({ name }) => name === '<<');
}

/** The same name in other delimiters, as `${host}` for `$host`, or else a near name in the same. */
function suggest({ speller }: RuleContext, key: string, words: readonly string[]): string {
  const nameIn = (word: string): string => word.replace(/^[\W_]+|[\W_]+$/g, '');
  const delimitersOf = (word: string): string => word.replace(nameIn(word), ' ');
  const [name, delimiters] = [nameIn(key), delimitersOf(key)];
  const redressed = words.find((word) => word !== name && word.includes(name) && nameIn(word) === name);
  if (redressed) return ` Did you mean ${redressed}?`;
  const near = words.filter((word) => Math.abs(word.length - key.length) <= 2);
  return speller.suggest(
    key,
    near.filter((word) => delimitersOf(word) === delimiters),
  ).text;
}
