import { children, type Data, type DataList, type DataMap, isScalar, type Path, type Step } from '../syntax';
import type { Template } from './template';

type Collection = DataMap | DataList;
type Parents = Map<Collection, readonly [Collection, Step]>;

const indexes = new WeakMap<Template, Parents>();

/** Where a map or list of a template's data is written; for an alias, where its anchor is. */
export function locate(template: Template, collection: Collection): Path {
  let parents = indexes.get(template);
  if (!parents) {
    parents = new Map();
    index(template.data, parents);
    indexes.set(template, parents);
  }
  const path: Step[] = [];
  for (let link = parents.get(collection); link; link = parents.get(link[0])) path.push(link[1]);
  return path.reverse();
}

function index(data: Data, parents: Parents): void {
  if (isScalar(data)) return;
  for (const [step, child] of children(data)) {
    if (isScalar(child) || parents.has(child)) continue;
    parents.set(child, [data, step]);
    index(child, parents);
  }
}
