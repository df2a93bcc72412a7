import { deepEqual } from 'fast-equals';
import {
  allNodes,
  type Graph,
  type GraphEdge,
  type GraphNode,
  type NodeOrigin,
  resourceId,
  resourceName,
  withCarried,
} from '../../hot/graph';
import type { Section } from '../../hot/model';
import { originOf } from '../../hot/topology';
import type { Drawing } from '../../worker';
import { activeFile, getState, type State, setState } from '../state';
import { revealNodes } from './canvas';
import { framesOf } from './frames';
import { drawnIds, shownScope, showScope } from './scopes';

/** A parameter, condition or output. */
export interface Declaration {
  readonly section: Exclude<Section, 'resources'>;
  readonly name: string;
}

export interface Selection {
  /** Node ids in the file on show, those of subnets on their networks included. */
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

/** Returns the selection in the canvas's ids. */
export function drawnSelection(state: Pick<State, 'workspace' | 'shown'> = getState()): Selection {
  const { selection } = state.shown;
  return { ...selection, nodes: drawnIds(selection.nodes, state), edges: drawnIds(selection.edges, state) };
}

/**
 * Selects by the canvas's ids, and brings the file that has them on show. A selection lies in one template. That
 * stays the one on show as long as it has any of the ids in `deciding`.
 */
export function selectDrawn(
  drawn: Pick<Selection, 'nodes' | 'edges'>,
  deciding: 'nodes' | 'edges' = 'nodes',
): void {
  const { drawing } = getState().shown;
  if (!drawing) return;
  const edges = new Map(drawn.edges.length > 0 ? drawing.graph.edges.map((edge) => [edge.id, edge]) : []);
  const originsOf = (ids: readonly string[], all: ReadonlyMap<string, GraphNode | GraphEdge>): NodeOrigin[] =>
    ids.flatMap((id) => all.get(id) ?? []).map(originOf);
  const origins = {
    nodes: originsOf(drawn.nodes, nodesById(drawing.graph)),
    edges: originsOf(drawn.edges, edges),
  };
  const scopes = origins[deciding].map(({ scope }) => scope);
  const shown = shownScope()?.id;
  const scope = shown !== undefined && scopes.includes(shown) ? shown : (scopes[0] ?? shown);
  if (scope !== undefined && !showScope(scope)) return;
  const idsIn = (some: readonly NodeOrigin[]): string[] => [
    ...new Set(some.flatMap((origin) => (origin.scope === scope ? origin.id : []))),
  ];
  select({ nodes: idsIn(origins.nodes), edges: idsIn(origins.edges) });
}

/** Like `goTo`, for a node of the canvas. */
export function goToDrawn(id: string, focus = false): void {
  selectDrawn({ nodes: [id], edges: [] });
  goTo(getState().shown.selection, focus);
}

/** Selects something that may be out of sight, and brings it into both panes. */
export function goTo(selection: Selection, focus = false): void {
  select(selection);
  const canvasCue = { kind: 'show', ids: selection.nodes, focus, closely: true } as const;
  if (!revealNodes(canvasCue)) setState({ canvasCue });
}

/** Selects every visible node of the file on show. What the filter hides is not selected, so that it cannot be deleted unseen. */
export function selectAll(): void {
  const { drawing } = getState().shown;
  if (!drawing) return;
  const { anchors } = framesOf(drawing);
  const ids = drawing.fileGraph.nodes.map(({ id }) => id);
  const places = drawnIds(ids).map((id) => anchors.get(id));
  const nodes = ids.filter((_, index) => places[index] && !places[index].isConcealed);
  setState({ shown: { selection: { nodes, edges: [] } } });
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

/** Finds a node of the file on show. */
export function findNode(
  id: string | undefined,
  { shown: { drawing } }: State = getState(),
): GraphNode | undefined {
  return id === undefined ? undefined : drawing && nodesById(drawing.fileGraph).get(id);
}

/** Finds a node by its id on the canvas. */
export function findDrawnNode(
  id: string | undefined,
  { shown: { drawing } }: State = getState(),
): GraphNode | undefined {
  return id === undefined ? undefined : drawing && nodesById(drawing.graph).get(id);
}

/** The selection without what a new drawing no longer has. */
export function survivingSelection(selection: Selection, { fileGraph: graph, analysis }: Drawing): Selection {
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
