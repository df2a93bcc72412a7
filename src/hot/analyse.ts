import { traceAnalysis } from './analyse-source';
import { type Launch, Stack } from './evaluate';
import { buildGraph, foldCopies, type Graph } from './graph';
import { NOUNS, type Reading, read, type Section } from './model';
import { type Doubt, doubtAbout, recoverOutline } from './paste';
import { type Expansion, expand, hasHeatitDirectives, type Sources } from './preprocess';
import { type Diagnostic, diagnose, diagnoseUnreadable } from './rules';
import { at, type Document, isScalar, nodeAt, type Range, scalarText } from './syntax';

/** Where a named thing is written. */
export interface OutlineEntry extends Range {
  readonly section: Section;
  readonly name: string;
}

/** All that the page shows about a text. Plain data, so that it can leave the worker. */
export interface Analysis {
  readonly status: Reading['status'];
  readonly diagnostics: readonly Diagnostic[];
  /** Undefined if the text cannot be read as a template. Of a flattened one, it is what can be recovered. */
  readonly graph: Graph | undefined;
  readonly outline: readonly OutlineEntry[];
  readonly version?: string | undefined;
  readonly doubt?: Doubt | undefined;
}

/** What the text is analysed with. Plain data, so that it can enter the worker. */
export interface AnalysisOptions extends Omit<Launch, 'readFile'> {
  /** The texts of nested templates, `get_file` targets and environments, by path. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  /** Draw resources whose names differ only in a number as one. */
  readonly foldsCopies?: boolean | undefined;
  /** The text for each of heatit's `@param` names that has one. */
  readonly placeholders?: Readonly<Record<string, string>> | undefined;
}

export function launchFor({ files = {}, ...launch }: AnalysisOptions): Launch {
  return { ...launch, readFile: (path) => (Object.hasOwn(files, path) ? files[path] : undefined) };
}

export function sourcesFor(options: AnalysisOptions): Sources {
  const { path = '', files = {} } = options;
  return { path, readFile: launchFor(options).readFile, paths: [...new Set([path, ...Object.keys(files)])] };
}

/** A text with heatit's directives replaced as far as they can be; undefined if it has none. */
export function expansionOf(text: string, options: AnalysisOptions): Expansion | undefined {
  return hasHeatitDirectives(text) ? expand(text, sourcesFor(options), options.placeholders) : undefined;
}

export function analyse(text: string, options: AnalysisOptions = {}): Analysis {
  const expansion = options.literal ? undefined : expansionOf(text, options);
  const plain = analysePlain(expansion?.text ?? text, options);
  const analysis = expansion ? traceAnalysis(plain, expansion, text, sourcesFor(options)) : plain;
  return options.foldsCopies && analysis.graph
    ? { ...analysis, graph: foldCopies(analysis.graph) }
    : analysis;
}

function analysePlain(text: string, options: AnalysisOptions): Analysis {
  const reading = read(text);
  const { status } = reading;
  if (reading.status === 'empty')
    return { status, diagnostics: [], graph: { nodes: [], edges: [] }, outline: [] };
  const doubt = doubtAbout(text);
  if (reading.status !== 'template') {
    const graph = reading.damage === 'flattened' ? recoverOutline(text) : undefined;
    return { status, diagnostics: diagnoseUnreadable(text, reading), graph, outline: [], doubt };
  }

  const { document, template } = reading;
  const stack = Stack.root(template, launchFor(options));
  const version = at(template.data, 'heat_template_version');
  return {
    status,
    diagnostics: diagnose(document, stack),
    graph: buildGraph(stack),
    outline: outlineOf(document),
    version: isScalar(version) ? scalarText(version) : undefined,
    doubt,
  };
}

function outlineOf({ root }: Document): OutlineEntry[] {
  return (Object.keys(NOUNS) as Section[]).flatMap((section) => {
    const node = nodeAt(root, [section]);
    return node?.kind === 'map'
      ? Array.from(node.entries.values(), ({ name, start, end }) => ({ section, name, start, end }))
      : [];
  });
}
