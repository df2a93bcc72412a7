import type { Analysis } from './analyse';
import { hasPlaceholder } from './model';
import { type Expansion, sourceRange, spanAt } from './preprocess';
import { type Diagnostic, diagnoseDirectives } from './rules';

/** The analysis of a heatit source, from that of its expansion: every range is led back to the source. */
export function traceAnalysis(analysis: Analysis, expansion: Expansion, source: string): Analysis {
  const trace = (diagnostic: Diagnostic): Diagnostic => {
    const range = sourceRange(expansion, diagnostic);
    const span = spanAt(expansion, diagnostic.start);
    const inserted = span?.isInserted ? { file: span.file, line: span.line } : undefined;
    return {
      ...diagnostic,
      ...range,
      message: (inserted ? `In ${inserted.file}, line ${inserted.line}: ` : '') + diagnostic.message,
      origin: diagnostic.origin ?? inserted,
      // Such a fix would write to another file, or put a value on trial in a placeholder's stead.
      fix: inserted || hasPlaceholder(source.slice(range.start, range.end)) ? undefined : diagnostic.fix,
    };
  };
  // Whatever seems to be wrong or missing may be in the file that could not be inserted.
  const isReliable = expansion.faults.length === 0 || analysis.status !== 'template';
  const found = isReliable ? analysis.diagnostics.map(trace) : [];
  return {
    ...analysis,
    diagnostics: diagnoseDirectives(source, expansion, found),
    outline: analysis.outline.map((entry) => ({ ...entry, ...sourceRange(expansion, entry) })),
  };
}
