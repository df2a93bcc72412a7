import { type AnalysisOptions, expansionOf } from '../analyse';
import { expandedOffset, sourceRange } from '../preprocess';
import type { Range } from '../syntax';

/**
 * Asks about a place in a heatit source as it is with its files inserted, so that their names and values are known.
 * The answers' ranges are the source's again. There are none on an `@insert` line, which is not YAML.
 */
export function throughInserts<Answer extends Range>(
  source: string,
  offset: number,
  options: AnalysisOptions,
  ask: (text: string, offset: number) => readonly Answer[],
): Answer[] {
  const expansion = expansionOf(source, { ...options, placeholders: undefined });
  if (!expansion || expansion.text === source) return [...ask(source, offset)];
  const place = expandedOffset(expansion, offset);
  if (place === undefined) return [];
  return ask(expansion.text, place).flatMap((answer) => {
    const range = sourceRange(expansion, answer);
    const isOwn = source.slice(range.start, range.end) === expansion.text.slice(answer.start, answer.end);
    return isOwn ? { ...answer, ...range } : [];
  });
}
