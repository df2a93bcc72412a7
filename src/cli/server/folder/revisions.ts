/** Gives the page the served files as git has them, to compare with. */

import { join } from 'node:path';
import { decodeAnyFile } from '../../../hot/files';
import { fitsWorkspace, LIMITS, OVER_WORKSPACE_LIMIT } from '../../../hot/limits';
import { mayFillPlaceholders } from '../../../hot/project/placeholders';
import type { FileContent, FolderCalls } from '../../../protocol';
import { CommandError } from '../../failure';
import { unlessFailing } from '../../file-tree';
import { Repository } from '../../git/repository';
import { Revision } from '../../git/revision';
import { stepsFrom } from '../../project-boundary';
import { filesBeneath } from '../../scan-folder';
import { HttpError } from '../http-error';
import { isGitFolder } from './confine';
import type { CredentialFilter } from './credential-filter';
import { namedBy } from './list';
import type { ServedTarget } from './target';

export function listRevisions({ folder }: ServedTarget): FolderCalls['folder/revisions']['reply'] {
  const names = unlessFailing(() => {
    const repository = Repository.around(folder);
    // A repository without commits has nothing to compare with.
    repository.commitAt('HEAD');
    return ['HEAD', ...repository.branches()];
  });
  return { names: names ?? [] };
}

export function readRevision(
  target: ServedTarget,
  filter: CredentialFilter,
  { name, also, allowed = [] }: FolderCalls['folder/revision']['request'],
): FolderCalls['folder/revision']['reply'] {
  try {
    const revision = new Revision(Repository.around(target.folder), name);
    const files = filesIn(revision, target, also);
    const templates = new Map(
      files.filter(({ text }) => mayFillPlaceholders(text)).map(({ path, text }) => [path, text]),
    );
    const mayHave = (file: FileContent): boolean =>
      allowed.includes(file.path) ||
      !filter.whyWithheld(file, templates, revision.locate(join(target.folder, file.path)));
    return { commit: revision.commit, files: files.filter(mayHave) };
  } catch (error) {
    throw error instanceof CommandError
      ? new HttpError(409, error.message.replace(/^hotplate: /, ''))
      : error;
  }
}

/** The files that the page would hold if the revision were checked out. */
function filesIn(
  revision: Revision,
  { folder, entry }: ServedTarget,
  also: readonly string[],
): FileContent[] {
  const wanted = new Set(
    entry === undefined ? [...also, ...filesBeneath(folder, [], revision)] : [entry, ...also],
  );
  const files: FileContent[] = [];
  let total = 0;
  for (const path of wanted) {
    const real = revision.locate(join(folder, path));
    const size = isServed(folder, real) ? revision.sizeOf(real) : undefined;
    if (size === undefined || size > LIMITS.fileBytes) continue;
    total += size;
    if (!fitsWorkspace(files.length + 1, total))
      throw new HttpError(413, `its files are ${OVER_WORKSPACE_LIMIT}`);
    const file = { path, ...decodeAnyFile(Buffer.concat([...revision.chunksOf(real)])) };
    files.push(file);
    for (const named of entry === undefined ? [] : namedBy(file, entry)) wanted.add(named);
  }
  return files;
}

function isServed(folder: string, real: string): boolean {
  return stepsFrom(folder, real)?.some(isGitFolder) === false;
}
