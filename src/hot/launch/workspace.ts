import { toLf } from '../files';
import { relativePath } from '../model';
import type { Project } from '../project';
import { at, children, type Data, type DataMap, isMap, parse } from '../syntax';
import { fileIn, type StackContent } from './content';
import { freePath, placeFiles } from './paths';
import { dataIn, mapOf, type Naming, namesIn, picked, renamed, yamlOf } from './texts';

/**
 * A stack as files that name each other by relative paths. Its parameters go into the last environment.
 * Files that nothing names any longer, which Heat keeps from earlier updates, are left out.
 */
export function workspaceFrom(content: StackContent, rootName = 'template.yaml'): Project {
  const roles = filesInUse(content);
  const { paths } = placeFiles([...roles.keys()]);
  const files = new Map<string, string>();
  const add = (path: string, text: string, role: Naming): void => {
    const linked = renamed(text, role, ({ written }) => {
      const target = paths.get(written);
      return target === undefined ? written : relativePath(path, target);
    });
    files.set(path, linked);
  };
  const addAtTop = (name: string, text: string, role: Naming): string => {
    const path = freePath(name, [...paths.values(), ...files.keys()]);
    add(path, text, role);
    return path;
  };

  const root = addAtTop(rootName, readable(content.template), 'template');
  const environments = environmentsOf(content).map((data) =>
    addAtTop('environment.yaml', yamlOf(data), 'environment'),
  );
  for (const [key, path] of paths) {
    const text = fileIn(content, key) ?? '';
    // What `get_file` gives is a value of the stack, down to its last byte.
    if (roles.get(key) === 'template') add(path, readable(text), 'template');
    else files.set(path, text);
  }
  return { files, root, environments };
}

/** The keys that the template and the environments lead to. */
export function filesInUse(content: StackContent): Map<string, 'template' | 'other'> {
  const roles = new Map<string, 'template' | 'other'>();
  const follow = (text: string, role: Naming): void => {
    for (const { via, written } of namesIn(toLf(text), role)) {
      const target = fileIn(content, written);
      if (target === undefined || roles.get(written) === 'template') continue;
      roles.set(written, via === 'get_file' ? 'other' : 'template');
      if (via !== 'get_file') follow(target, 'template');
    }
  };
  follow(content.template, 'template');
  for (const key of content.environments) follow(fileIn(content, key) ?? '', 'environment');
  return roles;
}

/** The client sends every template as one line of JSON, and Heat keeps the root as data. */
function readable(text: string): string {
  const parsed = parse(toLf(text));
  if (!parsed.ok || !parsed.document.isJson) return text;
  return yamlOf(parsed.document.root.data).replace(/\n(?=[a-z_]+:\n)/g, '\n\n');
}

function environmentsOf(content: StackContent): DataMap[] {
  const all = content.environments.map((key) => mapOf(dataIn(fileIn(content, key) ?? '')));
  const unset = Object.entries(content.parameters as DataMap).filter(([name]) =>
    all.every((data) => at(data, 'parameters', name) === undefined),
  );
  const last = all.pop() ?? {};
  all.push({ ...last, parameters: { ...Object.fromEntries(unset), ...mapOf(at(last, 'parameters')) } });
  return all
    .map((data) => withoutEmpty({ ...data, resource_registry: ownRegistry(at(data, 'resource_registry')) }))
    .filter((data) => children(data).length > 0);
}

/** Only the client heeds `base_url`, and the names here are no longer under it. */
function ownRegistry(registry: Data | undefined): DataMap {
  const entries = Object.entries(mapOf(registry)).filter(([key]) => key !== 'base_url');
  return withoutEmpty(
    Object.fromEntries(entries.map(([key, value]) => [key, isMap(value) ? ownRegistry(value) : value])),
  );
}

function withoutEmpty(data: DataMap): DataMap {
  const isEmpty = (value: Data): boolean => (isMap(value) || Array.isArray(value)) && !children(value).length;
  return picked(data, (_, value) => !isEmpty(value));
}
