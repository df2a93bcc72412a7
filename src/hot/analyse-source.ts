import type { Analysis } from './analyse';
import { edgeId, type Graph, type GraphNode, standInId } from './graph';
import { hasPlaceholder, read } from './model';
import { findPasteProblem } from './paste';
import { type Expansion, expand, type SourceFiles, sourceRange, spanAt } from './preprocess';
import { type Diagnostic, diagnoseDirectives } from './rules';
import { at } from './syntax';

/** Turns the analysis of an expansion into that of its heatit source, by mapping every range back. */
export function traceAnalysis(
  analysis: Analysis,
  expansion: Expansion,
  source: string,
  sources: SourceFiles,
): Analysis {
  const trace = (diagnostic: Diagnostic): Diagnostic => {
    const range = sourceRange(expansion, diagnostic);
    const span = spanAt(expansion, diagnostic.start);
    const inserted = span?.isInserted ? { file: span.file, line: span.line } : undefined;
    return {
      ...diagnostic,
      ...range,
      message: (inserted ? `In ${inserted.file}, line ${inserted.line}: ` : '') + diagnostic.message,
      origin: diagnostic.origin ?? inserted,
      // Such a fix would write to another file, or replace a placeholder with a value that is only on trial.
      fix: inserted || hasPlaceholder(source.slice(range.start, range.end)) ? undefined : diagnostic.fix,
    };
  };
  // Whatever seems to be wrong or missing may be in the file that could not be inserted.
  const isReliable = expansion.faults.length === 0 || analysis.status !== 'template';
  const found = isReliable ? analysis.diagnostics.map(trace) : [];
  return {
    ...analysis,
    graph: analysis.graph && withWrittenStandIns(analysis.graph, expansion, expand(source, sources)),
    diagnostics: diagnoseDirectives(source, expansion, found),
    // A fix holds a whole text, which has to be the source's.
    pasteProblem: analysis.pasteProblem && findPasteProblem(source),
    outline: analysis.outline.map((entry) => ({ ...entry, ...sourceRange(expansion, entry) })),
  };
}

/**
 * A stand-in shows a placeholder's value, but is still the placeholder: it keeps its place as the value
 * is typed, and a wire to it writes the placeholder.
 */
function withWrittenStandIns(graph: Graph, filled: Expansion, unfilled: Expansion): Graph {
  const reading = filled.text === unfilled.text ? undefined : read(unfilled.text);
  if (reading?.status !== 'template') return graph;
  const ids = new Map<string, string>();
  const nodes = graph.nodes.map((node): GraphNode => {
    const written = node.nature === 'stand-in' && node.path && at(reading.template.data, ...node.path);
    if (!written || !hasPlaceholder(written)) return node;
    const id = standInId(node.role, written);
    ids.set(node.id, id);
    return { ...node, id, value: node.value === undefined ? undefined : written };
  });
  const edges = graph.edges.map((edge) => {
    const to = ids.get(edge.to);
    return to === undefined ? edge : { ...edge, to, id: edgeId(edge.from, to) };
  });
  return { nodes, edges };
}
