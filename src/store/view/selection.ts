import { deepEqual } from 'fast-equals';
import { allNodes, type Graph, type GraphNode, resourceId, resourceName, withCarried } from '../../hot/graph';
import type { Section } from '../../hot/model';
import type { Drawing } from '../../worker';
import { activeFile, getState, type State, setState } from '../state';
import { revealNodes } from './canvas';
import { framesOf } from './frames';

/** A parameter, condition or output. */
export interface Declaration {
  readonly section: Exclude<Section, 'resources'>;
  readonly name: string;
}

export interface Selection {
  /** Node ids, those of subnets on their networks included. */
  readonly nodes: readonly string[];
  readonly edges: readonly string[];
  readonly declaration?: Declaration | undefined;
}

export const EMPTY_SELECTION: Selection = { nodes: [], edges: [] };

export function selectionOf(section: Section, ...names: readonly string[]): Selection {
  const [name] = names;
  if (section === 'resources') return { nodes: names.map(resourceId), edges: [] };
  return name === undefined ? EMPTY_SELECTION : { ...EMPTY_SELECTION, declaration: { section, name } };
}

/** Selects, and scrolls the editor to the lines. */
export function select(selection: Selection): void {
  if (deepEqual(selection, getState().shown.selection)) return;
  setState({ shown: { selection, editorCue: { kind: 'reveal' } } });
}

/** Selects something that may be out of sight, and brings it into both panes. */
export function goTo(selection: Selection, focus = false): void {
  select(selection);
  const canvasCue = { kind: 'show', ids: selection.nodes, focus, closely: true } as const;
  if (!revealNodes(canvasCue)) setState({ canvasCue });
}

/** Selects every visible node. What the filter hides is not selected, so that it cannot be deleted unseen. */
export function selectAll(): void {
  const { drawing } = getState().shown;
  if (!drawing) return;
  const { anchors } = framesOf(drawing);
  const nodes = drawing.graph.nodes.filter(({ id }) => anchors.has(id) && !anchors.get(id)?.isConcealed);
  setState({ shown: { selection: { nodes: nodes.map(({ id }) => id), edges: [] } } });
}

/** Selects what the editor's cursor is in. Does nothing while the offsets of the drawing are out of date. */
export function selectAt(offset: number): void {
  const { drawing, selection: before } = getState().shown;
  if (!drawing || drawing.goodText !== activeFile().text) return;
  const { text } = drawing;
  const entry = drawing.analysis.outline.find(
    ({ start, end }) =>
      (start <= offset || /^ *$/.test(text.slice(offset, start))) &&
      (offset <= end || !text.slice(end, offset).includes('\n')),
  );
  const selection = entry ? selectionOf(entry.section, entry.name) : EMPTY_SELECTION;
  if (!deepEqual(selection, before))
    setState({ shown: { selection }, canvasCue: { kind: 'show', ids: selection.nodes } });
}

/** The selected resources' names. A node stands for the subnets or copies that are drawn on it too. */
export function resourcesIn({ nodes }: Selection, graph: Graph | undefined): string[] {
  const selected = new Set(nodes);
  const carried = graph?.nodes.filter(({ id }) => selected.has(id)).flatMap(withCarried) ?? [];
  return [...new Set([...nodes, ...carried.map(({ id }) => id)])].flatMap((id) => resourceName(id) ?? []);
}

const indexes = new WeakMap<Graph['nodes'], ReadonlyMap<string, GraphNode>>();

/** Returns a graph's nodes by id. The index is cached, since selectors ask for nodes at every change of the store. */
export function nodesById(graph: Graph): ReadonlyMap<string, GraphNode> {
  const index = indexes.get(graph.nodes) ?? new Map(allNodes(graph).map((node) => [node.id, node]));
  indexes.set(graph.nodes, index);
  return index;
}

export function findNode(
  id: string | undefined,
  { shown: { drawing } }: State = getState(),
): GraphNode | undefined {
  return id === undefined ? undefined : drawing && nodesById(drawing.graph).get(id);
}

/** The selection without what a new drawing no longer has. */
export function survivingSelection(selection: Selection, { graph, analysis }: Drawing): Selection {
  const nodes = nodesById(graph);
  const { declaration } = selection;
  const isDeclared = analysis.outline.some(
    ({ section, name }) => name === declaration?.name && section === declaration.section,
  );
  const left: Selection = {
    nodes: selection.nodes.filter((id) => nodes.has(id)),
    edges: selection.edges.filter((edge) => graph.edges.some(({ id }) => id === edge)),
    ...(isDeclared && { declaration }),
  };
  return deepEqual(left, selection) ? selection : left;
}

/** The one selected card, if there is a nested template behind it. */
export function selectedNestedNode(state: State): GraphNode | undefined {
  const { nodes } = state.shown.selection;
  const node = nodes.length === 1 ? findNode(nodes[0], state) : undefined;
  return node?.file === undefined ? undefined : node;
}
