import { toLf } from '../files';
import {
  at,
  children,
  type Data,
  type DataMap,
  type Document,
  isList,
  isMap,
  lineNumberOf,
  memberAt,
  type Path,
  parse,
} from '../syntax';
import type { ValueSection } from './environment-sections';
import { type FileReader, resolveFile } from './files';
import { parseJson } from './json';
import type { Template } from './template';

/** One environment file. `data` is undefined if it is absent or is not YAML. */
export interface EnvironmentFile {
  readonly file: string;
  readonly data: Data | undefined;
  readonly document?: Document;
  readonly fault?: { readonly message: string; readonly line?: number };
  lineOf(path: Path): number;
}

/** The result of merging a list of environment files. */
export interface Environment {
  /** These reach only the root template. They include the values given with `-P` that no file overrides. */
  readonly parameters: ReadonlyMap<string, Data>;
  readonly defaults: ReadonlyMap<string, Data>;
  /** The parameters for which a merge strategy joined two values. */
  readonly merged: ReadonlySet<string>;
  /** The merged `resource_registry`, with file names resolved to paths. */
  readonly registry: DataMap;
}

export function readEnvironment(file: string, readFile: FileReader): EnvironmentFile {
  const stored = readFile(file);
  const unread = { file, data: undefined, lineOf: () => 1 };
  if (stored === undefined) return { ...unread, fault: { message: 'There is no such file.' } };
  const text = toLf(stored);
  const parsed = parse(text);
  if (!parsed.ok)
    return {
      ...unread,
      fault: { message: parsed.fault.message, line: lineNumberOf(text, parsed.fault.start) },
    };
  const { root } = parsed.document;
  return {
    file,
    data: root.data ?? {},
    document: parsed.document,
    lineOf: (path) => lineNumberOf(text, memberAt(root, path)?.start ?? 0),
  };
}

/** Later files win, unless a merge strategy says otherwise. Heat starts from the values that `-P` gives. */
export function mergeEnvironments(
  files: readonly EnvironmentFile[],
  template: Template,
  clientParameters: DataMap = {},
): Environment {
  const parameters = new Map<string, Data>(entries(clientParameters));
  const merged = new Set<string>();
  const defaults = new Map<string, Data>();
  const registry = new Map<string, Data>();
  const strategies = new Map<string, Data | undefined>();

  for (const { file, data } of files) {
    for (const [section, values] of [
      ['parameters', parameters],
      ['parameter_defaults', defaults],
    ] as const) {
      for (const [name, value] of entries(at(data, section))) {
        const stated = at(data, 'parameter_merge_strategies');
        const strategy = at(stated, name) ?? strategies.get(name) ?? at(stated, 'default');
        strategies.set(name, strategy ?? 'overwrite');
        const old = values.get(name);
        const merges = old !== undefined && (strategy === 'merge' || strategy === 'deep_merge');
        if (merges && section === 'parameters') merged.add(name);
        const type = at(template.parameters.get(name), 'type');
        values.set(name, merges ? mergeValues(old, value, type, strategy === 'deep_merge') : value);
      }
    }
    for (const [type, target] of entries(resolveTargets(at(data, 'resource_registry'), file)))
      registry.set(type, target);
  }
  return { parameters, defaults, merged, registry: Object.fromEntries(registry) };
}

/** Returns the last file that gives the parameter a value in this section. */
export function lastToSet(
  files: readonly EnvironmentFile[],
  section: ValueSection,
  name: string,
): EnvironmentFile | undefined {
  return files.findLast(({ data }) => (at(data, section, name) ?? null) !== null);
}

/** Heat treats an entry whose value is null as absent. */
function entries(data: Data | undefined): [string, Data][] {
  return isMap(data) ? Object.entries(data).filter(([, value]) => value !== null) : [];
}

function resolveTargets(registry: Data | undefined, from: string): DataMap {
  const baseUrl = at(registry, 'base_url');
  const base = typeof baseUrl === 'string' ? baseUrl.replace(/\/?$/, '/') : from;
  const resolved = entries(registry).map(([key, target]): [string, Data] => {
    if (isMap(target)) return [key, resolveTargets(target, base)];
    const isFile = typeof target === 'string' && !target.includes('::');
    return [key, isFile && !REGISTRY_OPTION_KEYS.includes(key) ? resolveFile(base, target) : target];
  });
  return Object.fromEntries(resolved);
}

/** The registry's keys whose values are neither types nor files. */
export const REGISTRY_OPTION_KEYS = ['base_url', 'hooks', 'restricted_actions'];

function mergeValues(old: Data, added: Data, type: Data | undefined, deep: boolean): Data {
  if (type === 'json') {
    const [a, b] = [old, added].map((value) => (typeof value === 'string' ? parseJson(value) : value));
    return isMap(a) && isMap(b) ? mergeMaps(a, b, deep) : added;
  }
  if (isMap(old) && isMap(added)) return mergeMaps(old, added, deep);
  if (isList(old) && isList(added)) return [...old, ...added];
  if (typeof old === 'number' && typeof added === 'number') return old + added;
  if (typeof old !== 'string' || typeof added !== 'string' || old === '') return added;
  return old + (type === 'comma_delimited_list' ? ',' : '') + added;
}

function mergeMaps(old: DataMap, added: DataMap, deep: boolean): DataMap {
  const merged = entries(added).map(([key, value]) => {
    const before = at(old, key);
    const combines = deep && before !== undefined && typeof value !== 'number';
    return [key, combines ? mergeValues(before, value, undefined, true) : value];
  });
  return Object.fromEntries([...children(old), ...merged]);
}
