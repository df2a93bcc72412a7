import {
  children,
  type Data,
  type DataList,
  type DataMap,
  isScalar,
  type Path,
  type PathSegment,
} from '../syntax';
import type { Template } from './template';

type Collection = DataMap | DataList;
type Parents = Map<Collection, readonly [Collection, PathSegment]>;

/**
 * After an edit only a few collections are located, so each entry is searched with its own index, which survives edits
 * to other entries. After this many searches, one index of the whole template is faster.
 */
const MAX_SEARCHES = 16;

const searches = new WeakMap<Template, number>();
const indexes = new WeakMap<Collection, Parents>();

/** Returns the path at which a map or list is written. For an alias, that is the path of its anchor. */
export function locate(template: Template, collection: Collection): Path {
  const count = (searches.get(template) ?? 0) + 1;
  searches.set(template, count);
  return pathIn(template.data, collection, count > MAX_SEARCHES ? 0 : 2) ?? [];
}

/** Tries each child in turn for the given number of levels, and then asks an index. */
function pathIn(data: Data, collection: Collection, levels: number): Path | undefined {
  if (data === collection) return [];
  if (isScalar(data)) return undefined;
  if (levels > 0) {
    for (const [step, child] of children(data)) {
      const rest = pathIn(child, collection, levels - 1);
      if (rest) return [step, ...rest];
    }
    return undefined;
  }
  const parents = indexes.get(data) ?? index(data, new Map());
  indexes.set(data, parents);
  if (!parents.has(collection)) return undefined;
  const path: PathSegment[] = [];
  for (let link = parents.get(collection); link; link = parents.get(link[0])) path.push(link[1]);
  return path.reverse();
}

function index(data: Collection, parents: Parents): Parents {
  for (const [step, child] of children(data)) {
    if (isScalar(child) || parents.has(child)) continue;
    parents.set(child, [data, step]);
    index(child, parents);
  }
  return parents;
}
