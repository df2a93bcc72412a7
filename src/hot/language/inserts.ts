import { type AnalysisOptions, expansionOf } from '../analyse';
import { expandedOffset, sourceRange } from '../preprocess';
import type { Range } from '../syntax';

/**
 * Runs a query on a heatit source with its `@insert`s expanded, so that the inserted names and values are
 * known, and maps the results' ranges back to the source. An `@insert` line is not YAML, and gives no
 * results.
 */
export function withInsertsExpanded<Ranged extends Range>(
  source: string,
  offset: number,
  options: AnalysisOptions,
  query: (text: string, offset: number) => readonly Ranged[],
): Ranged[] {
  const expansion = expansionOf(source, { ...options, placeholders: undefined });
  if (!expansion || expansion.text === source) return [...query(source, offset)];
  const expandedAt = expandedOffset(expansion, offset);
  if (expandedAt === undefined) return [];
  return query(expansion.text, expandedAt).flatMap((result) => {
    const range = sourceRange(expansion, result);
    const isOwn = source.slice(range.start, range.end) === expansion.text.slice(result.start, result.end);
    return isOwn ? { ...result, ...range } : [];
  });
}
