import { deepEqual } from 'fast-equals';
import type { DiagramSource } from '../diagram';
import {
  Analyser,
  type Analysis,
  type AnalysisOptions,
  analyse,
  expansionOf,
  topStack,
} from '../hot/analyse';
import { buildGraph, foldCopies, type Graph } from '../hot/graph';
import { oncePer, read, readTemplate } from '../hot/model';
import { Stack } from '../hot/stack';
import { buildTopology, type Topology, type TrafficRequest } from '../hot/topology';
import type { Drawing } from './drawing';

const EMPTY_GRAPH: Graph = { nodes: [], edges: [] };

/** A text with its analysis, and all that a view may draw of it. */
export interface AnalysedText extends Pick<Drawing, 'text' | 'analysis' | 'goodText' | 'top'>, DiagramSource {
  /** Returns the stack of the top template, with the last readable text in it. */
  topStack(): Stack;
}

/** Analyses one version of a text after another. While the text cannot be read, it keeps the last graph. */
export class TextFollower {
  private readonly analyser = new Analyser();
  private last: { workspaceId: string; options: AnalysisOptions; result: AnalysedText } | undefined;

  /** Returns the same object as last time if nothing has changed. */
  follow(workspaceId: string, text: string, options: AnalysisOptions, lastGood = ''): AnalysedText {
    const { last } = this;
    const file = options.path ?? '';
    const before = last?.workspaceId === workspaceId && last.result.file === file ? last.result : undefined;
    if (before?.text === text && deepEqual(last?.options, options)) return before;

    const declared = withDeclaredValues(text, options);
    const { graph: fresh, ...analysis } = this.analyser.analyse(text, declared);
    const freshText = analysis.pasteProblem?.kind === 'flattened' ? '' : text;
    const goodText = fresh ? freshText : (before?.goodText ?? lastGood);
    const graph = fresh ?? before?.graph ?? analyse(lastGood).graph ?? EMPTY_GRAPH;
    const top = topFileOf(analysis) ?? file;
    const topOptions = top === file ? { ...declared, via: undefined } : declared;
    const { analyser } = this;
    // A text that has lost its indentation has a graph, but no stack.
    const emptyStack = (): Stack => Stack.root(readTemplate({}), { path: options.path });
    let stack: Stack | undefined;
    let drawn: { traffic: TrafficRequest | undefined; topology: Topology } | undefined;
    const result: AnalysedText = {
      text,
      analysis,
      goodText,
      top,
      file,
      graph,
      topStack() {
        stack ??= topStack(goodText, topOptions) ?? emptyStack();
        return stack;
      },
      topology(traffic) {
        if (drawn && deepEqual(drawn.traffic, traffic)) return drawn.topology;
        const draw = (whole: Stack): Topology => topologyOf(whole, graph, topOptions, traffic);
        drawn = { traffic, topology: analyser.onTopStack(goodText, topOptions, draw) ?? draw(emptyStack()) };
        return drawn.topology;
      },
    };
    this.last = { workspaceId, options, result };
    return result;
  }
}

/** A nested template that is not created is in no picture of its root, so it is drawn as a stack of its own. */
function topFileOf({ via }: Pick<Analysis, 'via'>): string | undefined {
  return via?.crumbs.at(-1)?.isCreated ? via.root : undefined;
}

/** A nested stack that is unchanged is the same object from key to key. */
const graphOf = oncePer(buildGraph);

function topologyOf(
  top: Stack,
  graph: Graph,
  options: AnalysisOptions,
  traffic: TrafficRequest | undefined,
): Topology {
  const drawnGraphOf = (stack: Stack): Graph => {
    if (stack === top && !options.via) return graph;
    return options.foldsCopies ? foldCopies(graphOf(stack)) : graphOf(stack);
  };
  return buildTopology(top, drawnGraphOf, traffic);
}

/** Drops the trial values of undeclared parameters. The page keeps those for undo, but Heat would refuse them. */
function withDeclaredValues(text: string, options: AnalysisOptions): AnalysisOptions {
  const tried = Object.entries(options.parameters ?? {});
  if (tried.length === 0) return options;
  const reading = read(expansionOf(text, options)?.text ?? text);
  const declared = tried.filter(
    ([name]) => reading.status === 'template' && reading.template.parameters.has(name),
  );
  return { ...options, parameters: Object.fromEntries(declared) };
}
