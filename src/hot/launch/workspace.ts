import { relativePath } from '../model';
import type { Project } from '../project';
import { at, children, type Data, type DataMap, isMap } from '../syntax';
import { fileIn, type StackContent } from './content';
import { editableTemplate } from './editable-template';
import { filesInUse } from './files-in-use';
import { freePath, workspacePathsFor } from './paths';
import { dataIn, filterEntries, mapOf, type ReferringRole, withRenamedFiles, yamlOf } from './texts';

/**
 * Converts a stack to files that refer to each other by relative paths. Parameters go into the last environment.
 * Unused files, which Heat keeps from earlier updates, are left out. To compare two stacks, pass each one the other's
 * keys as `otherKeys`, so that their common files get the same paths.
 */
export function workspaceFrom(
  content: StackContent,
  rootName = 'template.yaml',
  otherKeys: readonly string[] = [],
): Project {
  const uses = filesInUse(content);
  const { paths } = workspacePathsFor([...new Set([...uses.keys(), ...otherKeys])]);
  const files = new Map<string, string>();
  const add = (path: string, text: string, role: ReferringRole): void => {
    const linked = withRenamedFiles(text, role, ({ written }) => {
      const target = uses.has(written) ? paths.get(written) : undefined;
      return target === undefined ? written : relativePath(path, target);
    });
    files.set(path, role === 'template' ? editableTemplate(linked) : linked);
  };
  const addAtTop = (name: string, text: string, role: ReferringRole): string => {
    const path = freePath(name, [...paths.values(), ...files.keys()]);
    add(path, text, role);
    return path;
  };

  const root = addAtTop(rootName, content.template, 'template');
  const environments = environmentsOf(content).map((data) =>
    addAtTop('environment.yaml', yamlOf(data), 'environment'),
  );
  for (const [key, path] of paths) {
    const [text, use] = [fileIn(content, key) ?? '', uses.get(key)];
    // The result of `get_file` is a value of the stack, so not one byte of such a file may change.
    if (use === 'other') files.set(path, text);
    else if (use) add(path, text, 'template');
  }
  return { files, root, environments };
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

/** Drops `base_url`, which only the client uses and which no longer applies to the rewritten names. */
function ownRegistry(registry: Data | undefined): DataMap {
  const entries = Object.entries(mapOf(registry)).filter(([key]) => key !== 'base_url');
  return withoutEmpty(
    Object.fromEntries(entries.map(([key, value]) => [key, isMap(value) ? ownRegistry(value) : value])),
  );
}

function withoutEmpty(data: DataMap): DataMap {
  const isEmpty = (value: Data): boolean => (isMap(value) || Array.isArray(value)) && !children(value).length;
  return filterEntries(data, (_, value) => !isEmpty(value));
}
