import { inMegabytes, LIMITS } from '../../../hot/limits';
import { isText } from '../../../hot/unchecked';
import type { DiskFile, FileChange, FolderCalls } from '../../../protocol';
import { MAX_ENTRIES } from '../../scan-folder';
import { HttpError } from '../http-error';
import { CredentialFilter } from './credential-filter';
import { lister } from './list';
import { readDiskFile } from './read';
import { listRevisions, readRevision } from './revisions';
import { save } from './save';
import type { ServedTarget } from './target';

type FolderRoutes = {
  [Name in keyof FolderCalls]: (request: unknown) => Promise<FolderCalls[Name]['reply']>;
};

export function folderRoutes(target: ServedTarget): FolderRoutes {
  const filter = new CredentialFilter(target.folder);
  const list = lister(target, filter);
  const read = (request: unknown): Promise<{ files: DiskFile[] }> => {
    const allowed = allowedIn(request);
    const mayHave = (file: DiskFile): boolean => allowed.includes(file.path) || !filter.whyWithheld(file);
    return readAll(target.folder, listIn(request, 'paths', isText), mayHave);
  };
  // One call at a time: two tabs cannot both pass the check for conflicts, and no listing sees half a save.
  let last: Promise<unknown> = Promise.resolve();
  const queued = <Reply>(call: () => Promise<Reply>): Promise<Reply> => {
    const reply = last.then(call, call);
    last = reply;
    return reply;
  };
  return {
    'folder/list': (request) => queued(() => list(listIn(request, 'also', isText), allowedIn(request))),
    'folder/read': (request) => queued(() => read(request)),
    'folder/save': (request) => queued(() => save(target.folder, listIn(request, 'changes', isChange))),
    'folder/revisions': async () => listRevisions(target),
    'folder/revision': async (request) => {
      const { name } = fieldsOf(request);
      if (!isText(name)) throw new HttpError(400, "The request's name is malformed.");
      return readRevision(target, filter, {
        name,
        also: listIn(request, 'also', isText),
        allowed: allowedIn(request),
      });
    },
  };
}

async function readAll(
  folder: string,
  paths: readonly string[],
  mayHave: (file: DiskFile) => boolean,
): Promise<{ files: DiskFile[] }> {
  const files: DiskFile[] = [];
  let total = 0;
  for (const path of paths) {
    // The next listing says why it cannot be read.
    const file = await readDiskFile(folder, path).catch(() => undefined);
    if (file && mayHave(file)) files.push(file);
    total += file?.text.length ?? 0;
    if (total > LIMITS.workspaceBytes + LIMITS.fileBytes)
      throw new HttpError(413, `These files are over the limit of ${inMegabytes(LIMITS.workspaceBytes)}.`);
  }
  return { files };
}

function allowedIn(request: unknown): string[] {
  return fieldsOf(request).allowed === undefined ? [] : listIn(request, 'allowed', isText);
}

function listIn<Item>(request: unknown, name: string, isItem: (item: unknown) => item is Item): Item[] {
  const list = fieldsOf(request)[name];
  if (!Array.isArray(list) || !list.every(isItem))
    throw new HttpError(400, `The request's ${name} are malformed.`);
  if (list.length > MAX_ENTRIES)
    throw new HttpError(413, `The request is over the limit of ${MAX_ENTRIES} files.`);
  return list;
}

function isChange(value: unknown): value is FileChange {
  const { path, over, content } = fieldsOf(value);
  return isText(path) && (over === null || isText(over)) && (content === null || isContent(content));
}

function isContent(value: unknown): boolean {
  const { text, form, mode = 0 } = fieldsOf(value);
  const { encoding, eol, mixed = '' } = fieldsOf(form);
  const isPlainMode = typeof mode === 'number' && mode === (mode & 0o777);
  return [text, encoding, mixed].every(isText) && isText(eol) && /^(\r?\n|\r)$/.test(eol) && isPlainMode;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}
