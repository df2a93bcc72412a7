import { entryOf, type KeyMatch, MASK, shapeOf, type Value } from '../../evaluate';
import type { Rule } from '../rule';
import { rangeInScalar, replacementsIn, surroundings } from './queries/text';

const COMPARED_AFTER = /^["'}]*\s*(?:[=!]=|(?<=\s)=)\s*["']?x?(?:true|false)\b/;
const COMPARED_BEFORE = /\b(?:true|false)["']?\s*(?:[=!]=|(?<=\s)=)\s*["']?$/;
const ASSIGNED = /^\s*(?:export |local |readonly )?(\w+)=["']?$/;

export const capitalisedBoolean: Rule = {
  id: 'capitalised-boolean',
  summary: 'A boolean goes into a text as True or False, where only lower case will do.',
  *check(context) {
    for (const { text, params, matches, textPath, paramsPath, isTextSecret } of replacementsIn(context)) {
      const reported = new Set<string>();
      for (const match of matches) {
        const { key, start } = match;
        if (reported.has(key) || !isCapitalised(entryOf(params, key))) continue;
        const harm = harmAt(text, match) ?? harmThroughVariable(text, match, isTextSecret);
        if (harm === undefined) continue;
        reported.add(key);
        yield {
          severity: 'warning',
          message: `${context.stack.secrets.quote(key, paramsPath)} becomes "True" or "False", ${harm}. Give it the text 'true' or 'false', from a string parameter or an if.`,
          path: [...paramsPath, key],
          onKey: true,
          range: rangeInScalar(context.document, textPath, start, key),
        };
      }
    }
  },
};

function isCapitalised(value: Value | undefined): boolean {
  return value === 'True' || value === 'False' || shapeOf(value ?? null) === 'boolean';
}

function harmAt(text: string, match: KeyMatch): string | undefined {
  const { before, after } = surroundings(text, match);
  // A line that also has the capitalised spelling already handles both.
  if (/True|False/.test(before + after)) return undefined;
  const isCase = /\bcase\s+["']?$/.test(before) && hasOnlyLowerCaseArms(text.slice(match.start));
  if (isCase || COMPARED_AFTER.test(after) || COMPARED_BEFORE.test(before))
    return 'which never equals the lower-case word that it is compared with';
  if (/\b(?:if|elif|while)\s+(?:! )?"?$/.test(before) && /^"?\s*;\s*(?:then|do)\b/.test(after))
    return 'and the shell has no such command';
  const isJson = /^\s*\{\s*"/.test(text) && /"\s*:\s*$/.test(before) && /^\s*(?:[,}]|$)/.test(after);
  return isJson ? 'which is not valid JSON' : undefined;
}

function hasOnlyLowerCaseArms(rest: string): boolean {
  const [arms = ''] = rest.split('esac', 1);
  return /\b(?:true|false)["']?[)|]/.test(arms) && !/True|False/.test(arms);
}

/** Follows `TLS=key` to the uses of `$TLS`, unless the script sets the variable again. */
function harmThroughVariable(text: string, match: KeyMatch, isSecret: boolean): string | undefined {
  const [, variable] = ASSIGNED.exec(surroundings(text, match).before) ?? [];
  if (variable === undefined || text.split(new RegExp(`\\b${variable}=`)).length > 2) return undefined;
  for (const { 0: key, index } of text.matchAll(new RegExp(`\\$(?:${variable}\\b|\\{${variable}\\})`, 'g'))) {
    const harm = harmAt(text, { key, start: index });
    if (harm !== undefined) return `as does $${isSecret ? MASK : variable}, ${harm}`;
  }
  return undefined;
}
