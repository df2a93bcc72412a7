import { decodePercentEscapes, isUrl, resolveFile, resolvePath } from '../model';
import { findFile } from '../preprocess';
import { lineNumberOf } from '../syntax';
import { type FileMention, type FileMentions, mentionsIn } from './mentions';
import { baseName, type Files } from './paths';
import { perText } from './per-text';
import { type FileRole, type Project, roleOf } from './roles';

/** A file mention together with its resolved path. The target file may not exist. */
export interface FileLink extends FileMention {
  readonly from: string;
  readonly line: number;
  readonly target: string;
}

const mentionsByRole = perText((): Partial<Record<FileRole, FileMentions>> => ({}));

export function mentionsOf(project: Project, path: string): FileMentions {
  const text = project.files.get(path) ?? '';
  const [role, known] = [roleOf(path, text, project), mentionsByRole(path, text)];
  known[role] ??= mentionsIn(text, role);
  return known[role];
}

export function linksFrom(project: Project, from: string): FileLink[] {
  const text = project.files.get(from) ?? '';
  return mentionsOf(project, from).files.map((mention) => ({
    ...mention,
    from,
    line: lineNumberOf(text, mention.start),
    target: targetOf(mention, from, project.files),
  }));
}

/** Only the files that hold the target's name are parsed. */
export function linksTo(project: Project, target: string): FileLink[] {
  const name = baseName(target);
  return [...project.files]
    .flatMap(([path, text]) => {
      const searched = searchedNames(path, text);
      if (!searched.has(name)) searched.set(name, mayName(text, name));
      return searched.get(name) ? linksFrom(project, path) : [];
    })
    .filter((link) => link.target === target);
}

/** The names that a text has been searched for, and whether it may have each. */
const searchedNames = perText(() => new Map<string, boolean>());

/** A quick test without parsing. It is false only if the text cannot refer to a file or folder with this name. */
export function mayName(text: string, name: string): boolean {
  return text.includes(name) || decodePercentEscapes(text).includes(name);
}

/** Whether a preprocessor resolves the name. A preprocessor searches several folders, and the client only one. */
export function isDirective({ via }: FileMention): boolean {
  return via === '@insert' || via === 'FileInclude';
}

export function targetOf(mention: FileMention, from: string, files: Files): string {
  const { written, base = from } = mention;
  if (!isDirective(mention) || isUrl(written)) return resolveFile(base, written);
  const found = findFile(written, from, { readFile: (path) => files.get(path), paths: [...files.keys()] });
  return typeof found === 'string' ? resolvePath(from, written) : found.path;
}
