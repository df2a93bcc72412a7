/** Where things are written in the file on show. */
import { type Graph, resourceName } from '../../hot/graph';
import { lineEnd, type Path, type Range } from '../../hot/syntax';
import { rangeInSource } from '../document/source';
import { activeFile, type State } from '../state';
import { goToOffset } from './cursor';
import type { Selection } from './selection';

/** Returns the ranges of the selection in the text, or undefined while the drawing lags behind the text. */
export function selectedRanges(state: State): Range[] | undefined {
  const { drawing, selection } = state.shown;
  if (!drawing || drawing.goodText !== activeFile(state).text) return undefined;
  const nodes = new Set(selection.nodes);
  for (const { id, copies = [] } of drawing.fileGraph.nodes)
    if (nodes.has(id)) for (const copy of copies) nodes.add(copy.id);
  const resources = new Set(Array.from(nodes, resourceName));
  const { declaration } = selection;
  const entries = drawing.analysis.outline.filter(({ section, name }) =>
    section === 'resources'
      ? resources.has(name)
      : section === declaration?.section && name === declaration.name,
  );
  const mentions = mentionPaths(drawing.fileGraph, selection);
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

/** Selects the text at a path, or the start of it if that takes more than a line. */
export function goToPath(path: Path): void {
  const { text } = activeFile();
  const member = rangeInSource(text, path);
  if (member) goToOffset(member.start, Math.min(member.end, lineEnd(text, member.start)));
}
