import { type AnalysisOptions, expansionOf, stackFor } from '../../hot/analyse';
import { type AppliedEdit, edit, type Intent } from '../../hot/edits';
import { type Graph, graphFollower } from '../../hot/graph';
import { lastPer, oncePer, type ReadResult, read, readTemplate, type Template } from '../../hot/model';
import { type Expansion, sourceOffset, sourceRange, spanAt } from '../../hot/preprocess';
import type { Stack } from '../../hot/stack';
import {
  applySplices,
  lineNumberOf,
  memberAt,
  type Path,
  type Range,
  type Refusal,
  refuse,
  splicesBetween,
} from '../../hot/syntax';
import { analysisOptions } from '../analysis/options';
import { activeFile, getState, type State } from '../state';

/**
 * A source with heatit's `@insert` is not YAML. Forms and gestures work on its expansion, which has the files
 * inserted and the placeholders unfilled, and their edits are mapped back to the source.
 */

const expanded = lastPer(
  (files: NonNullable<AnalysisOptions['files']>, path: string | undefined, source: string) =>
    expansionOf(source, { path, files }),
);

/** Returns the expansion of a source, or undefined if it has none of heatit's directives. */
export function withInserts(source: string, state: State = getState()): Expansion | undefined {
  const { path, files = {} } = analysisOptions(state);
  return expanded(files, path, source);
}

export function readableText(source: string, state: State = getState()): string {
  return withInserts(source, state)?.text ?? source;
}

export function readActive(): ReadResult {
  return read(readableText(activeFile().text));
}

const graphBuilder = oncePer((options: AnalysisOptions) => {
  const follow = graphFollower();
  return oncePer((template: Template) =>
    follow(stackFor(readTemplate(template.data, template.root), options)),
  );
});

/** Returns the graph of the file on show, including the wires that follow from its nested templates. */
export function drawnGraph(template: Template): Graph {
  return graphBuilder(analysisOptions(getState()))(template);
}

const cachedStack = lastPer((template: Template, options: AnalysisOptions) => stackFor(template, options));

/** Returns the stack of the file on show. It is cached, since a drag asks for it once for each card. */
export function shownStack(template: Template): Stack {
  return cachedStack(template, analysisOptions(getState()));
}

/** Where the entry or item at a path is written in a source, or else the `@insert` that brings it. */
export function rangeInSource(source: string, path: Path): Range | undefined {
  const expansion = withInserts(source);
  const reading = read(expansion?.text ?? source);
  const member = reading.status === 'template' ? memberAt(reading.document.root, path) : undefined;
  return member && expansion ? sourceRange(expansion, member) : member;
}

/** Carries out an intent on the file on show. `source` is the file's new text. */
export function editActive(intent: Intent): (AppliedEdit & { readonly source: string }) | Refusal {
  const done = edit(readableText(activeFile().text), intent, shownStack);
  if (!done.ok) return withSourceLines(done);
  const source = sourceFor(done.text);
  return typeof source === 'string' ? { ...done, source } : source;
}

/** Maps an edited expansion back to the source of the file on show, keeping its directives. */
export function sourceFor(edited: string): string | Refusal {
  const { text: source } = activeFile();
  const expansion = withInserts(source);
  if (!expansion || expansion.text === source) return edited;
  const splices = splicesBetween(expansion.text, edited);
  const result = applySplices(
    source,
    splices.map(({ start, end, text }) => ({
      start: sourceOffset(expansion, start),
      end: sourceOffset(expansion, end),
      text,
    })),
  );
  if (readableText(result) === edited) return result;
  const inserted = splices
    .flatMap(({ start, end }) => [spanAt(expansion, start), spanAt(expansion, end)])
    .find((span) => span?.isInserted);
  return inserted
    ? refuse(
        `That would change line ${inserted.line} of ${inserted.file}, which is only inserted here. Make this change in that file.`,
        lineNumberOf(source, inserted.source.start),
      )
    : refuse('That would disturb an @insert. Make this change in the YAML.');
}

/** Converts a refusal's line number from the expansion to the source, which is what the editor shows. */
function withSourceLines(refusal: Refusal): Refusal {
  const { text: source } = activeFile();
  const expansion = withInserts(source);
  if (!expansion || refusal.line === undefined) return refusal;
  const lineEnd = expansion.text.split('\n', refusal.line).join('\n').length;
  const line = lineNumberOf(source, sourceOffset(expansion, lineEnd));
  return refuse(refusal.reason.replace(`line ${refusal.line}`, `line ${line}`), line);
}
