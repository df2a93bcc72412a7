import { type EnvironmentSection, readCachedFile, readEnvironment } from '../model';
import { at, children, type Data, isMap } from '../syntax';
import type { Files } from './paths';
import { guessRole } from './roles';

export interface EnvironmentEntry {
  readonly section: EnvironmentSection;
  readonly name: string;
  readonly value: Data;
  readonly line: number;
}

const LISTED = ['parameters', 'parameter_defaults', 'resource_registry'] as const;

/** The values that an environment sets and the types that it maps; undefined if it is not YAML. */
export function environmentEntries(text: string): EnvironmentEntry[] | undefined {
  const { data, lineOf } = readEnvironment('', () => text);
  if (data === undefined) return undefined;
  return LISTED.flatMap((section) => {
    const entries = at(data, section);
    return Object.entries(isMap(entries) ? entries : {}).map(([name, value]) => ({
      section,
      name,
      value,
      line: lineOf([section, name]),
    }));
  });
}

/** If there is exactly one environment and it fits the root, it is applied. With several, the user has to choose. */
export function guessEnvironments(files: Files, root: string): string[] {
  const [only, another] = [...files].filter(([path, text]) => guessRole(path, text) === 'environment');
  if (!only || another) return [];
  const [path, text] = only;
  const { data } = readEnvironment(path, () => text);
  const reading = readCachedFile(files.get(root) ?? '');
  const fits =
    isMap(data) &&
    reading.status === 'template' &&
    children(at(data, 'parameters')).every(([name]) => reading.template.parameters.has(String(name)));
  return fits ? [path] : [];
}
