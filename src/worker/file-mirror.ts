/** Keeps a worker's copy of the project's files up to date by sending only the files that have changed. */
import type { Files } from '../hot/project';

export interface FileChanges {
  readonly changed: Files;
  readonly gone: readonly string[];
}

export type WithFileChanges<Request> = Omit<Request, 'files'> & { readonly files: FileChanges };

/** The page's end. A worker that replaces a dead one is another object, and so is sent every file. */
export function fileSender(): (worker: object, files: Files) => FileChanges {
  const sent = new WeakMap<object, Files>();
  return (worker, files) => {
    const before = sent.get(worker);
    sent.set(worker, files);
    return {
      changed: new Map([...files].filter(([path, text]) => before?.get(path) !== text)),
      gone: [...(before?.keys() ?? [])].filter((path) => !files.has(path)),
    };
  };
}

/** The worker's end. */
export function fileReceiver(): (changes: FileChanges) => Files {
  const files = new Map<string, string>();
  return ({ changed, gone }) => {
    for (const path of gone) files.delete(path);
    for (const [path, text] of changed) files.set(path, text);
    return files;
  };
}
