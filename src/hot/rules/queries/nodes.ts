/** Searches the nodes of a text as it is written. */
import { lastPer } from '../../model';
import {
  type CollectionNode,
  type Document,
  isCollection,
  type Node,
  nodeAt,
  type Path,
  type PathSegment,
} from '../../syntax';

export interface FoundNode {
  readonly node: Node;
  readonly path: Path;
}

/** It may look only at the node, its path and its own part of the text. The array of the path is reused. */
type NodeTest = (node: Node, path: Path, text: string) => boolean;

/** The length of the path of a parameter, condition, resource or output. */
const ENTRY_DEPTH = 2;

/**
 * Returns a function that lists the nodes which pass a test, parents first. It skips a key that is defined again
 * further down, and follows no alias.
 */
export function nodeSearch(test: NodeTest): (document: Document) => FoundNode[] {
  // The parser keeps the data of an entry that is written as before, so such an entry is searched only once.
  const foundIn = lastPer(
    (_data: object, _section?: PathSegment, _name?: PathSegment): { paths?: Path[] } => ({}),
  );

  return ({ root, text }) => {
    const paths: Path[] = [];
    const path: PathSegment[] = [];
    const search = (node: Node): void => {
      if (test(node, path, text)) paths.push([...path]);
      if (node.kind === 'list') for (const [index, { value }] of node.members.entries()) enter(index, value);
      if (node.kind !== 'map') return;
      for (const entry of node.members)
        if (node.isAsWritten || node.entries.get(entry.name) === entry) enter(entry.name, entry.value);
    };
    const enter = (step: PathSegment, child: Node): void => {
      path.push(step);
      if (path.length === ENTRY_DEPTH && isCollection(child)) searchEntry(child);
      else search(child);
      path.pop();
    };
    const searchEntry = (entry: CollectionNode): void => {
      const found = foundIn(entry.data, path[0], path[1]);
      if (found.paths) {
        for (const each of found.paths) paths.push(each);
        return;
      }
      const start = paths.length;
      search(entry);
      found.paths = paths.slice(start);
    };
    search(root);
    return paths.flatMap((each) => {
      const node = nodeAt(root, each);
      return node ? { node, path: each } : [];
    });
  };
}
