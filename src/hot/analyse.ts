import { traceAnalysis } from './analyse-source';
import { Budget } from './evaluate';
import { buildGraph, foldCopies, type Graph } from './graph';
import {
  asReadByClient,
  oncePer,
  type ReadResult,
  read,
  readCachedFile,
  SECTION_NOUNS,
  type Section,
  type Template,
} from './model';
import { findPasteProblem, type PasteProblem, recoverOutline } from './paste';
import { type Expansion, expand, hasHeatitDirectives, type SourceFiles } from './preprocess';
import { checkEnvironment, roleOf } from './project';
import { type Diagnostic, diagnose, diagnoseUnreadable } from './rules';
import {
  type Crumb,
  callerOf,
  crumbsTo,
  EntryCache,
  type Launch,
  nestedStackWith,
  type ResourceInstance,
  type ResourcePath,
  Stack,
} from './stack';
import { at, type Document, isScalar, nodeAt, type Range, scalarText } from './syntax';

/** Where a named thing is written. */
export interface OutlineEntry extends Range {
  readonly section: Section;
  readonly name: string;
}

/** All that the page shows about a text. Plain data, so that it can leave the worker. */
export interface Analysis {
  /** `empty` also for an environment or a script, in which there is nothing to draw. */
  readonly status: ReadResult['status'];
  readonly diagnostics: readonly Diagnostic[];
  /**
   * Undefined if the text cannot be read as a template. If it has lost its indentation, this is what can be recovered.
   */
  readonly graph: Graph | undefined;
  readonly outline: readonly OutlineEntry[];
  readonly version?: string | undefined;
  readonly pasteProblem?: PasteProblem | undefined;
  /** If the text is analysed as a nested template, the root and the resources that lead from there to it. */
  readonly via?: { readonly root: string; readonly crumbs: readonly Crumb[] } | undefined;
}

/** What the text is analysed with. Plain data, so that it can enter the worker. */
export interface AnalysisOptions extends Omit<Launch, 'readFile' | 'isOutside'> {
  /** The texts of nested templates, `get_file` targets and environments, by path. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  /** Those of `files` that lie outside the project, so that their content is secret. */
  readonly outside?: readonly string[] | undefined;
  /** Draw resources whose names differ only in a number as one. */
  readonly foldsCopies?: boolean | undefined;
  /** The text for each of heatit's `@param` names that has one. */
  readonly placeholders?: Readonly<Record<string, string>> | undefined;
  /**
   * If the root that is named here nests the text's file, the text gets the values that are passed to it, and not
   * `parameters`.
   */
  readonly via?: Via | undefined;
}

export interface Via extends Pick<AnalysisOptions, 'parameters' | 'placeholders'> {
  /** A path in `files`. */
  readonly root: string;
  /** The path of the resource or member that nests the text. By default it is the nearest one that uses the file. */
  readonly resourcePath?: ResourcePath | undefined;
}

export function launchFor({ files = {}, outside, via: _, ...launch }: AnalysisOptions): Launch {
  return {
    ...launch,
    readFile: (path) => (Object.hasOwn(files, path) ? files[path] : undefined),
    isOutside: outside && ((path) => outside.includes(path)),
  };
}

export function sourcesFor(options: AnalysisOptions): SourceFiles {
  const { path = '', files = {} } = options;
  const { readFile, isOutside } = launchFor(options);
  return { path, readFile, isOutside, paths: [...new Set([path, ...Object.keys(files)])] };
}

/** A text with heatit's directives replaced as far as they can be; undefined if it has none. */
export function expansionOf(text: string, options: AnalysisOptions): Expansion | undefined {
  return hasHeatitDirectives(text) ? expand(text, sourcesFor(options), options.placeholders) : undefined;
}

/** The stack of the template that `via` names. */
export function outerStack({ via, ...own }: AnalysisOptions): Stack | undefined {
  const text = via && launchFor(own).readFile?.(via.root);
  if (!via || text === undefined) return undefined;
  const options = { ...own, path: via.root, parameters: via.parameters, placeholders: via.placeholders };
  const reading = asReadByClient(readCachedFile(expansionOf(text, options)?.text ?? text, options.path));
  return reading.status === 'template' ? Stack.root(reading.template, launchFor(options)) : undefined;
}

/** The resource or member that nests the text and passes it its values, if there is one. */
export function callerIn(options: AnalysisOptions, root = outerStack(options)): ResourceInstance | undefined {
  return root && callerOf(root, options.path ?? '', options.via?.resourcePath);
}

/** The options do not hold the text, so its caller is searched for once and not at every key. */
const callerWith = oncePer((options: AnalysisOptions) => callerIn(options));

/** The text's template with its values: those that its caller passes, or else the launch's. */
export function stackFor(template: Template, options: AnalysisOptions): Stack {
  const caller = callerWith(options);
  const nested = caller && nestedStackWith(caller, template);
  return nested?.withBudget(new Budget()) ?? Stack.root(template, launchFor(options));
}

/** The top of the tree that a text belongs to: its own stack, if it is a template that `via` does not reach. */
export function topStack(text: string, options: AnalysisOptions): Stack | undefined {
  const whole = withOwnFile(text, options);
  const outer = outerStack(whole);
  const reading = callerIn(whole, outer) ? undefined : read(expansionOf(text, options)?.text ?? text);
  return reading?.status === 'template' ? Stack.root(reading.template, launchFor(whole)) : outer;
}

/** The text is not among the files of its options, which would then change with each key. */
function withOwnFile(text: string, options: AnalysisOptions): AnalysisOptions {
  return { ...options, files: { ...options.files, [options.path ?? '']: text } };
}

export function analyse(text: string, options: AnalysisOptions = {}): Analysis {
  return new Analyser().analyse(text, options);
}

/** Analyses one version of a text after another. It gives the same answers as `analyse`, with less work. */
export class Analyser {
  /** The first serves the text as a root, and the second the root that nests it. */
  readonly cache = new EntryCache();
  readonly outerCache = new EntryCache();
  /** The stacks that the last analysis gave to the two caches. */
  private last: { readonly text: string; own?: Stack; readonly outer: Stack | undefined } | undefined;

  analyse(text: string, options: AnalysisOptions = {}): Analysis {
    const { path = '', environments = [] } = options;
    const role = roleOf(path, text, { root: options.root ?? path, environments });
    this.last = undefined;
    if (role !== 'template') {
      const diagnostics = role === 'environment' ? checkEnvironment(text, launchFor(options)) : [];
      return { status: 'empty', diagnostics, graph: { nodes: [], edges: [] }, outline: [] };
    }
    const expansion = options.literal ? undefined : expansionOf(text, options);
    const whole = withOwnFile(text, options);
    const analyseBeneath = (root: Stack | undefined): Analysis => {
      const caller = callerIn(whole, root);
      const via = root && caller && { root: root.nesting.path, crumbs: crumbsTo(caller) };
      return { ...this.analysePlain(expansion?.text ?? text, whole, caller, root), ...(via && { via }) };
    };
    const outer = outerStack(whole);
    this.last = { text, outer };
    const plain = outer ? this.outerCache.run(outer, analyseBeneath) : analyseBeneath(undefined);
    const analysis = expansion ? traceAnalysis(plain, expansion, text, sourcesFor(options)) : plain;
    return options.foldsCopies && analysis.graph
      ? { ...analysis, graph: foldCopies(analysis.graph) }
      : analysis;
  }

  /**
   * Does further work on the root that `via` names, or else on the text's own stack. It builds on the last analysis,
   * which must have had the same options apart from `via`.
   */
  onTopStack<Result>(
    text: string,
    options: AnalysisOptions,
    work: (top: Stack) => Result,
  ): Result | undefined {
    const last = this.last?.text === text ? this.last : undefined;
    const top = options.via
      ? (last?.outer ?? outerStack(withOwnFile(text, options)))
      : (last?.own ?? topStack(text, options));
    return top && (options.via ? this.outerCache : this.cache).run(top, work);
  }

  private analysePlain(
    text: string,
    options: AnalysisOptions,
    caller: ResourceInstance | undefined,
    root: Stack | undefined,
  ): Analysis {
    const reading = read(text);
    const { status } = reading;
    if (reading.status === 'empty')
      return { status, diagnostics: [], graph: { nodes: [], edges: [] }, outline: [] };
    const pasteProblem = findPasteProblem(text);
    if (reading.status !== 'template') {
      const graph = reading.damage === 'flattened' ? recoverOutline(text) : undefined;
      return { status, diagnostics: diagnoseUnreadable(text, reading), graph, outline: [], pasteProblem };
    }

    const { document, template } = reading;
    const version = at(template.data, 'heat_template_version');
    const check = (stack: Stack): Pick<Analysis, 'diagnostics' | 'graph'> => ({
      diagnostics: diagnose(document, stack, caller && root),
      graph: buildGraph(stack),
    });
    const nested = caller && nestedStackWith(caller, template);
    const stack = nested ?? Stack.root(template, launchFor(options));
    if (!nested && this.last) this.last.own = stack;
    const { diagnostics, graph } = nested ? check(nested) : this.cache.run(stack, check);
    return {
      status,
      diagnostics,
      graph,
      outline: outlineOf(document),
      version: isScalar(version) ? scalarText(version) : undefined,
      pasteProblem,
    };
  }
}

function outlineOf({ root }: Document): OutlineEntry[] {
  return (Object.keys(SECTION_NOUNS) as Section[]).flatMap((section) => {
    const node = nodeAt(root, [section]);
    return node?.kind === 'map'
      ? Array.from(node.entries.values(), ({ name, start, end }) => ({ section, name, start, end }))
      : [];
  });
}
