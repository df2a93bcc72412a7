import { deepEqual } from 'fast-equals';
import { allNodes, type Graph, type GraphNode, resourceId, resourceName, withCarried } from '../hot/graph';
import { referencesFrom, referencesTo, type Section, type Template } from '../hot/model';
import type { Path, Range } from '../hot/syntax';
import type { Drawing } from '../worker';
import { framesOf } from './frames';
import { rangeInSource } from './source';
import { activeFile, getState, type State, setState } from './state';
import { uncover } from './views';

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

export const NOTHING: Selection = { nodes: [], edges: [] };

export function selectionOf(section: Section, ...names: readonly string[]): Selection {
  const [name] = names;
  if (section === 'resources') return { nodes: names.map(resourceId), edges: [] };
  return name === undefined ? NOTHING : { ...NOTHING, declaration: { section, name } };
}

/** Selects, and scrolls the editor to the lines. */
export function select(selection: Selection): void {
  if (deepEqual(selection, getState().selection)) return;
  const ranges = selectedRanges({ ...getState(), selection }) ?? [];
  setState({ selection, editorCue: { kind: 'reveal', ranges } });
}

/** Selects something that may be out of sight, and brings it into both panes. */
export function goTo(selection: Selection, focus = false): void {
  select(selection);
  const canvasCue = { kind: 'show', ids: selection.nodes, focus, closely: true } as const;
  if (!uncover(canvasCue)) setState({ canvasCue });
}

/** What a lens leaves out is not selected, so that it cannot be deleted unseen. */
export function selectAll(): void {
  const { drawing } = getState();
  if (!drawing) return;
  const { anchors } = framesOf(drawing);
  const nodes = drawing.graph.nodes.filter(({ id }) => anchors.has(id) && !anchors.get(id)?.isConcealed);
  setState({ selection: { nodes: nodes.map(({ id }) => id), edges: [] } });
}

/** Selects what the editor's cursor is in. Does nothing while the offsets of the drawing are out of date. */
export function selectAt(offset: number): void {
  const { drawing, selection: before } = getState();
  if (!drawing || drawing.goodText !== activeFile().text) return;
  const { text } = drawing;
  const entry = drawing.analysis.outline.find(
    ({ start, end }) =>
      (start <= offset || /^ *$/.test(text.slice(offset, start))) &&
      (offset <= end || !text.slice(end, offset).includes('\n')),
  );
  const selection = entry ? selectionOf(entry.section, entry.name) : NOTHING;
  if (!deepEqual(selection, before))
    setState({ selection, canvasCue: { kind: 'show', ids: selection.nodes } });
}

/** The selected resources' names. A node stands for the subnets or copies that are drawn on it too. */
export function resourcesIn({ nodes }: Selection, graph: Graph | undefined): string[] {
  const selected = new Set(nodes);
  const carried = graph?.nodes.filter(({ id }) => selected.has(id)).flatMap(withCarried) ?? [];
  return [...new Set([...nodes, ...carried.map(({ id }) => id)])].flatMap((id) => resourceName(id) ?? []);
}

export function findNode(id: string | undefined, { drawing }: State = getState()): GraphNode | undefined {
  return drawing && allNodes(drawing.graph).find((node) => node.id === id);
}

/** The text of what is selected. Undefined while the drawing is of another text. */
export function selectedRanges(state: State): Range[] | undefined {
  const { drawing, selection } = state;
  if (!drawing || drawing.goodText !== activeFile(state).text) return undefined;
  const nodes = new Set(selection.nodes);
  for (const { id, copies = [] } of drawing.graph.nodes)
    if (nodes.has(id)) for (const copy of copies) nodes.add(copy.id);
  const entries = drawing.analysis.outline.filter(({ section, name }) =>
    section === 'resources'
      ? nodes.has(resourceId(name))
      : deepEqual(selection.declaration, { section, name }),
  );
  const mentions = mentionPaths(drawing.graph, selection);
  return [...entries, ...mentions.flatMap((path) => rangeInSource(drawing.text, path) ?? [])];
}

/** Wires, stand-ins and stubs have no lines of their own, only the places that mention them. */
function mentionPaths({ edges }: Graph, selection: Selection): Path[] {
  const outsiders = selection.nodes.filter((id) => resourceName(id) === undefined);
  if (outsiders.length + selection.edges.length === 0) return [];
  return edges
    .filter(({ id, to }) => selection.edges.includes(id) || outsiders.includes(to))
    .flatMap(({ paths }) => paths);
}

/** The selection without what a new drawing no longer has. */
export function survivingSelection(selection: Selection, { graph, analysis }: Drawing): Selection {
  const nodes = new Set(allNodes(graph).map(({ id }) => id));
  const { declaration } = selection;
  const isDeclared = analysis.outline.some(({ section, name }) => deepEqual(declaration, { section, name }));
  const left: Selection = {
    nodes: selection.nodes.filter((id) => nodes.has(id)),
    edges: selection.edges.filter((edge) => graph.edges.some(({ id }) => id === edge)),
    ...(isDeclared && { declaration }),
  };
  return deepEqual(left, selection) ? selection : left;
}

/** The resources that use a parameter or condition, also by way of conditions, or that an output reads. */
export function resourcesTouchedBy(template: Template, declaration: Declaration): Set<string> {
  const { section, name } = declaration;
  if (section === 'outputs') {
    const reads = referencesFrom(template, section, name).filter(({ to }) => to === 'resources');
    return new Set(reads.flatMap((reference) => reference.name ?? []));
  }
  const users = (of: Section, used: string, among: Section): string[] =>
    referencesTo(template, of, used).flatMap(({ path }) => (path[0] === among ? String(path[1]) : []));
  const conditions = new Set(users(section, name, 'conditions'));
  for (const condition of conditions)
    for (const user of users('conditions', condition, 'conditions')) conditions.add(user);
  return new Set([
    ...users(section, name, 'resources'),
    ...[...conditions].flatMap((condition) => users('conditions', condition, 'resources')),
  ]);
}
