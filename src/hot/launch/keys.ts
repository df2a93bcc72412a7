import { fileUrl } from '../model';
import { fileIn, type StackContent } from './content';
import { placeFiles } from './paths';
import { type Naming, renamed } from './texts';
import { filesInUse } from './workspace';

/**
 * Gives the files of a workspace that came from a stack the keys that they have there. To Heat, another key is
 * another type, or another property of a group, even if the file is the same.
 */
export function withKeysOf(stack: StackContent, content: StackContent): StackContent {
  const stackFiles = filesInUse(stack);
  const { paths, base } = placeFiles([...stackFiles.keys()]);
  const former = new Map(Array.from(paths, ([key, path]) => [fileUrl(path), key]));
  const roles = filesInUse(content);
  const strangers = [...roles.keys()].filter((key) => !stackFiles.has(key));
  if (!strangers.some((key) => former.has(key))) return content;

  // New files go beside the others, so that all still share their folder when the stack is next opened.
  const keys = new Map(
    strangers.map((key) => [key, former.get(key) ?? key.replace(fileUrl(''), () => base)]),
  );
  const keyFor = (key: string): string => keys.get(key) ?? key;
  if (new Set([...roles.keys()].map(keyFor)).size < roles.size) return content;

  const rekeyed = (text: string, role: Naming): string =>
    renamed(text, role, ({ written }) => keyFor(written));
  const files = [...roles].map(([key, role]) => {
    const text = fileIn(content, key) ?? '';
    return [keyFor(key), role === 'template' ? rekeyed(text, role) : text];
  });
  const environments = content.environments.map((key) => [
    key,
    rekeyed(fileIn(content, key) ?? '', 'environment'),
  ]);
  return {
    ...content,
    template: rekeyed(content.template, 'template'),
    files: Object.fromEntries([...files, ...environments]),
  };
}
