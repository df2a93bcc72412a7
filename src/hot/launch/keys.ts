import { pythonJson } from '../evaluate';
import { decodePercentEscapes, fileUrl, templateDataIn, withFileNames } from '../model';
import { fileIn, type StackContent } from './content';
import { type FileUse, filesInUse } from './files-in-use';
import { workspacePathsFor } from './paths';
import { withRenamedFiles } from './texts';

/** One guess at how the files of a workspace correspond to those of a stack. */
interface Correspondence {
  /** The URL of the workspace's top folder, among the stack's keys. */
  readonly base: string;
  /** The stack's key for a key of the request, if the stack has that file. */
  readonly find: (key: string) => string | undefined;
}

const TOP = fileUrl('');

/**
 * Gives the files of a workspace the keys that they have in a stack. Heat treats a changed key as a changed type, or
 * as a changed property of a group, even if the file is the same.
 */
export function withKeysOf(stack: StackContent, content: StackContent): StackContent {
  const uses = filesInUse(content);
  const keys = bestKeys([...filesInUse(stack).keys()], [...uses.keys()]);
  if ([...keys].every(([key, former]) => key === former)) return content;

  const keyFor = (key: string): string => keys.get(key) ?? key;
  const rekeyed = (text: string, use: FileUse | 'environment'): string => {
    if (use === 'other') return text;
    if (use !== 'embedded-template') return withRenamedFiles(text, use, ({ written }) => keyFor(written));
    return pythonJson(withFileNames(templateDataIn(text) ?? null, keyFor), 'as written');
  };
  const files = [...uses].map(([key, use]) => [keyFor(key), rekeyed(fileIn(content, key) ?? '', use)]);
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

/** The new key for each key, by the correspondence that finds the most of the stack's files. */
function bestKeys(stackKeys: readonly string[], keys: readonly string[]): Map<string, string> {
  const known = new Set(stackKeys);
  const countKnown = (all: Iterable<string>): number => [...all].filter((key) => known.has(key)).length;
  let best = new Map(keys.map((key) => [key, key]));
  for (const { base, find } of correspondences(stackKeys, keys)) {
    // New files go beside the others, so that all still share their folder when the stack is next opened.
    const keyFor = (key: string): string => find(key) ?? (known.has(key) ? key : under(base, key));
    const guess = new Map(keys.map((key) => [key, keyFor(key)]));
    const isOneToOne = new Set(guess.values()).size === keys.length;
    if (isOneToOne && countKnown(guess.values()) > countKnown(best.values())) best = guess;
  }
  return best;
}

/** There are two kinds of guess: the workspace was opened from the stack, or the stack was created from its folder. */
function correspondences(stackKeys: readonly string[], keys: readonly string[]): Correspondence[] {
  const { paths, base } = workspacePathsFor(stackKeys);
  const opened = new Map(Array.from(paths, ([key, path]) => [fileUrl(path), key]));
  const byName = new Map(stackKeys.map((key) => [decodePercentEscapes(key), key]));
  const endings = keys.filter((key) => key.startsWith(TOP)).map((key) => key.slice(TOP.length - 1));
  const folders = [...byName.keys()].flatMap((name) =>
    endings.flatMap((ending) => (name.endsWith(ending) ? name.slice(0, 1 - ending.length) : [])),
  );
  return [
    { base, find: (key) => opened.get(key) },
    ...Array.from(new Set(folders), (folder) => ({
      base: folder.replaceAll(' ', '%20'),
      find: (key: string) => byName.get(under(folder, key)),
    })),
  ];
}

function under(base: string, key: string): string {
  return key.startsWith(TOP) ? base + key.slice(TOP.length) : key;
}
