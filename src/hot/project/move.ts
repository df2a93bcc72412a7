import { isTemplateType } from '../catalog';
import { relativeName, resolvePath } from '../model';
import { applySplices, type Refusal, refuse, type Splice } from '../syntax';
import { type FileLink, isDirective, linksFrom, mayName, mentionsOf, targetOf } from './links';
import { baseName, type Files, isWithin, newPathError, relativePath } from './paths';
import { rewriteMention } from './rewrite-mention';
import type { Project } from './roles';

export interface Move {
  readonly ok: true;
  /** The new path of each file that moves, by its old one. */
  readonly paths: ReadonlyMap<string, string>;
  /** The new text of each file that changes, by its old path. */
  readonly texts: ReadonlyMap<string, string>;
  /** How many names were rewritten. */
  readonly count: number;
  /** Files that may have a name to rewrite, but are broken YAML. */
  readonly unread: readonly string[];
}

/** Renames or moves a file or a folder, and rewrites references so that each keeps its target, even a missing one. */
export function moveFiles(project: Project, from: string, to: string): Move | Refusal {
  const staying = [...project.files.keys()].filter((path) => !isWithin(path, from));
  if (staying.length === project.files.size) return refuse(`There is no ${from}.`);
  const fault = newPathError(to, staying);
  if (fault) return refuse(fault);

  const moved = (path: string): string => (isWithin(path, from) ? to + path.slice(from.length) : path);
  const filesAfter = movedFiles(project, moved);
  const clash = fileAndFolderClash([...project.files.keys()], [...filesAfter.keys()]);
  if (clash) return refuse(clash);
  const texts = new Map<string, string>();
  const unread: string[] = [];
  let count = 0;
  for (const [path, text] of project.files) {
    // Other files can refer neither into nor out of what moves, so they need not be parsed.
    const mayChange =
      path === from || mayName(text, baseName(from)) || (isWithin(path, from) && text.includes('..'));
    if (!mayChange) continue;
    if (!mentionsOf(project, path).isComplete) unread.push(moved(path));

    const splices = referenceSplices(project, path, moved, filesAfter);
    if (!Array.isArray(splices)) return splices;
    count += splices.length;
    if (splices.length > 0) texts.set(path, applySplices(text, splices));
  }
  const paths = [...project.files.keys()].filter((path) => moved(path) !== path);
  return { ok: true, paths: new Map(paths.map((path) => [path, moved(path)])), texts, count, unread };
}

/** Rewrites the references in one file for moves that have already happened. `moves` maps old paths to new ones. */
export function textAfterMoves(project: Project, path: string, moves: ReadonlyMap<string, string>): string {
  const moved = (old: string): string => moves.get(old) ?? old;
  const splices = referenceSplices(project, path, moved, movedFiles(project, moved));
  const text = project.files.get(path) ?? '';
  return Array.isArray(splices) ? applySplices(text, splices) : text;
}

/** A save writes the new files before it deletes the old ones, so one name cannot go from a file to a folder or back. */
export function fileAndFolderClash(before: readonly string[], after: readonly string[]): string | undefined {
  const old = new Set(before);
  for (const path of after.filter((each) => !old.has(each))) {
    const other = before.find((each) => isWithin(path, each) || isWithin(each, path));
    if (other === undefined) continue;
    const [name, kind] = other.length < path.length ? [other, 'file'] : [path, 'folder'];
    return `${name} cannot be both a file and a folder. Give the ${kind} another name first, and save.`;
  }
  return undefined;
}

function movedFiles({ files }: Project, moved: (path: string) => string): Files {
  return new Map(Array.from(files, ([path, text]) => [moved(path), text]));
}

/** Returns the splices that keep each reference in one file pointing at the same target. */
function referenceSplices(
  project: Project,
  path: string,
  moved: (path: string) => string,
  filesAfter: Files,
): Splice[] | Refusal {
  const text = project.files.get(path) ?? '';
  const splices: Splice[] = [];
  for (const link of withoutAliasMentions(linksFrom(project, path))) {
    const target = moved(link.target);
    const isLost = isDirective(link) && !project.files.has(link.target);
    if (isLost || link.base || targetOf(link, moved(path), filesAfter) === target) continue;
    if (
      link.via !== 'get_file' &&
      !isDirective(link) &&
      isTemplateType(link.target) &&
      !isTemplateType(target)
    )
      return refuse(`${path} nests it, and Heat nests only files that end in .yaml or .template.`);
    splices.push(rewriteMention(text, link, nameFor(link, moved(path), target)));
  }
  return splices;
}

/** Drops mentions that are aliases of another mention, since rewriting the anchor changes them too. */
function withoutAliasMentions(links: readonly FileLink[]): FileLink[] {
  return links.filter(({ anchor }) => !links.some(({ start }) => start === anchor));
}

/** Keeps the style of the old name: relative to the project's root for such a directive, and with any leading `./`. */
function nameFor(link: FileLink, from: string, target: string): string {
  if (isDirective(link) && resolvePath('', link.written) === link.target) return target;
  const name = (isDirective(link) ? relativePath : relativeName)(from, target);
  return link.written.startsWith('./') && !name.startsWith('../') ? `./${name}` : name;
}
