import { isDeepStrictEqual as same } from 'node:util';
import { diffArrays } from 'diff';

/** Edits on plain data. They share no code with the product, so that they can judge it. */

export const isPlainMap = (data) => data?.constructor === Object;
const isCollection = (data) => isPlainMap(data) || Array.isArray(data);
const entries = (data) => (Array.isArray(data) ? [...data.entries()] : Object.entries(data));

export const valueAt = (data, path) => path.reduce((found, step) => found?.[step], data);

export function put(data, [step, ...rest], value) {
  if (step === undefined) return value;
  const copy = Array.isArray(data) ? [...data] : { ...data };
  copy[step] = put(copy[step], rest, value);
  return copy;
}

export function drop(data, path) {
  const parent = valueAt(data, path.slice(0, -1));
  const kept = entries(parent).filter(([step]) => step !== path.at(-1));
  return put(
    data,
    path.slice(0, -1),
    Array.isArray(parent) ? kept.map(([, item]) => item) : Object.fromEntries(kept),
  );
}

export const rekey = (data, path, name) => put(drop(data, path), path.with(-1, name), valueAt(data, path));

/** The path of everything inside the data, parents first. */
export function pathsIn(data, path = []) {
  if (!isCollection(data)) return [];
  return entries(data).flatMap(([step, child]) => [[...path, step], ...pathsIn(child, [...path, step])]);
}

const CONDITION = String.raw`(/not|/(and|or)/\d+)*`;
const MENTIONS = {
  resources:
    /^(resources\/[^/]+\/depends_on(\/\d+)?|(resources|outputs)\/.*\/(get_resource|Ref|get_attr\/0))$/,
  parameters:
    /^(parameter_groups\/\d+\/parameters\/\d+|(resources|outputs|conditions)\/.*\/(Ref|get_param(\/0)?))$/,
  outputs: /^$/,
  conditions: new RegExp(`^(conditions/[^/]+|(resources|outputs)/([^/]+/condition|.*/if/0))${CONDITION}$`),
};

/** Where a template names one of its resources, parameters or conditions. */
export function mentions(data, section, name) {
  return pathsIn(data).filter((path) => {
    if (valueAt(data, path) !== name || !MENTIONS[section].test(path.join('/'))) return false;
    const call = path.findLastIndex((step) => /^(get_\w+|Ref|if)$/.test(step));
    return call < 3 || Object.keys(valueAt(data, path.slice(0, call))).length === 1;
  });
}

export function renamed(data, section, from, to) {
  const followed = mentions(data, section, from).reduce((result, path) => put(result, path, to), data);
  return rekey(followed, [section, from], to);
}

/** The smallest parts that differ. Each has a path on both sides, and `op` says on which it exists. */
export function differences(a, b, from = [], to = []) {
  if (same(a, b)) return [];
  if (a === undefined || b === undefined) return [{ op: a === undefined ? 'add' : 'remove', from, to }];
  if (!isCollection(a) || a.constructor !== b?.constructor) return [{ op: 'change', from, to }];
  if (isPlainMap(a)) {
    return Object.keys({ ...a, ...b }).flatMap((key) =>
      differences(a[key], b[key], [...from, key], [...to, key]),
    );
  }
  const found = [];
  let [i, j] = [0, 0];
  let [gone, come] = [[], []];
  const pairUp = () => {
    for (let n = 0; n < Math.max(gone.length, come.length); n++)
      found.push(...differences(a[gone[n]], b[come[n]], [...from, gone[n] ?? i], [...to, come[n] ?? j]));
    [gone, come] = [[], []];
  };
  for (const { added, removed, count } of diffArrays(a, b, { comparator: same })) {
    if (!added && !removed) pairUp();
    for (let n = 0; n < count; n++) {
      if (removed) gone.push(i);
      if (added) come.push(j);
      if (!added) i++;
      if (!removed) j++;
    }
  }
  pairUp();
  return found;
}
