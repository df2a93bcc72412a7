import { isTemplateType } from '../catalog';
import { relativeName, resolvePath } from '../model';
import { applySplices, type Refusal, refuse, type Splice } from '../syntax';
import { isDirective, type Link, linksFrom, mayName, mentionsOf, targetOf } from './links';
import { baseName, isWithin, relativePath, whyNotPath } from './paths';
import { respell } from './respell';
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

/** Renames or moves a file or a folder. Every name goes on meaning the file that it meant, even a missing one. */
export function moveFiles(project: Project, from: string, to: string): Move | Refusal {
  const staying = [...project.files.keys()].filter((path) => !isWithin(path, from));
  if (staying.length === project.files.size) return refuse(`There is no ${from}.`);
  const fault = whyNotPath(to, staying);
  if (fault) return refuse(fault);

  const moved = (path: string): string => (isWithin(path, from) ? to + path.slice(from.length) : path);
  const after: Project = {
    files: new Map(Array.from(project.files, ([path, text]) => [moved(path), text])),
    root: moved(project.root),
    environments: project.environments.map(moved),
  };
  const texts = new Map<string, string>();
  const unread: string[] = [];
  let count = 0;
  for (const [path, text] of project.files) {
    // Any other file's names neither lead to what moves nor out of it, so it need not be parsed.
    const mayChange =
      path === from || mayName(text, baseName(from)) || (isWithin(path, from) && text.includes('..'));
    if (!mayChange) continue;
    if (!mentionsOf(project, path).isComplete) unread.push(moved(path));

    const splices: Splice[] = [];
    for (const link of withoutEchoes(linksFrom(project, path))) {
      const target = moved(link.target);
      const isLost = isDirective(link) && !project.files.has(link.target);
      if (isLost || link.base || targetOf(link, moved(path), after.files) === target) continue;
      if (
        link.via !== 'get_file' &&
        !isDirective(link) &&
        isTemplateType(link.target) &&
        !isTemplateType(target)
      )
        return refuse(`${path} nests it, and Heat nests only files that end in .yaml or .template.`);
      splices.push(respell(text, link, nameFor(link, moved(path), target)));
    }
    count += splices.length;
    if (splices.length > 0) texts.set(path, applySplices(text, splices));
  }
  const paths = [...project.files.keys()].filter((path) => moved(path) !== path);
  return { ok: true, paths: new Map(paths.map((path) => [path, moved(path)])), texts, count, unread };
}

/** An alias of another mention follows it without being touched. */
function withoutEchoes(links: readonly Link[]): Link[] {
  return links.filter(({ anchor }) => !links.some(({ start }) => start === anchor));
}

/** In the manner of the old name: from the top if a directive had it so, and with `./` if it had that. */
function nameFor(link: Link, from: string, target: string): string {
  if (isDirective(link) && resolvePath('', link.written) === link.target) return target;
  const name = (isDirective(link) ? relativePath : relativeName)(from, target);
  return link.written.startsWith('./') && !name.startsWith('../') ? `./${name}` : name;
}
