import { mergeEnvironments, readCachedFile, readEnvironment, readTemplate } from '../../model';
import { children } from '../../syntax';
import { type Project, roleOf } from '../roles';
import type { InterfaceRename } from './callers';

/**
 * Environments often map one type to different templates that share an interface. After a rename in one of them, the
 * others no longer fit the callers. Returns a warning for each.
 */
export function alternativesLeftBehind(project: Project, { file, section, from }: InterfaceRename): string[] {
  const { files } = project;
  const mappings = [...files]
    .filter(
      ([path, text]) => text.includes('resource_registry') && roleOf(path, text, project) === 'environment',
    )
    .flatMap(([path]) => {
      const environment = readEnvironment(path, (other) => files.get(other));
      return children(mergeEnvironments([environment], readTemplate({})).registry);
    });
  const types = new Set(mappings.filter(([, target]) => target === file).map(([type]) => type));
  const notes = mappings.flatMap(([type, target]) => {
    const text = types.has(type) && typeof target === 'string' ? files.get(target) : undefined;
    const reading = text === undefined ? undefined : readCachedFile(text);
    const hasOldName = reading?.status === 'template' && reading.template[section].has(from);
    return hasOldName ? `${target} can stand for ${type} too, and still calls it ${from}.` : [];
  });
  return [...new Set(notes)];
}
