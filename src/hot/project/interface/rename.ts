import { edit, rename } from '../../edits';
import { readCachedFile } from '../../model';
import { applyChanges, type Document, parse, type Refusal, refuse } from '../../syntax';
import { nearestTo, rootsIn } from '../around';
import { baseName } from '../paths';
import { type Project, roleOf } from '../roles';
import { alternativesLeftBehind } from './alternatives';
import { followInAttributes, followInProperties, type InterfaceRename, type RenameChanges } from './callers';
import { followInEnvironment } from './environment';
import { type Declaration, declares, isInterface, stackAt } from './uses';

export type { InterfaceRename };

export interface ProjectRenameResult {
  readonly ok: true;
  /** The new text of each file that changes. */
  readonly texts: ReadonlyMap<string, string>;
  /** Describes what could not be updated, and updates that the user should check. */
  readonly notes: readonly string[];
}

/** Renames an entry of one template, and every use of it in the project. The result has that template's text too. */
export function renameInProject(
  project: Project,
  { file, section, name }: Declaration,
  to: string,
): ProjectRenameResult | Refusal {
  const own = edit(project.files.get(file) ?? '', rename(section, name, to));
  if (!own.ok) return own;
  const renamed = { ...project, files: new Map(project.files).set(file, own.text) };
  const followed = propagateRename(renamed, { file, section, from: name, to });
  return followed.ok ? { ...followed, texts: new Map([[file, own.text], ...followed.texts]) } : followed;
}

/**
 * Updates a project after a template's parameter or output was renamed: the properties and `get_attr` paths of the
 * templates that use it, and the environments. The template itself must already have the new name.
 */
export function propagateRename(project: Project, renaming: InterfaceRename): ProjectRenameResult | Refusal {
  const { section, from, to } = renaming;
  const texts = new Map<string, string>();
  if (from === to || !isInterface(section)) return { ok: true, texts, notes: [] };
  const notes = alternativesLeftBehind(project, renaming);
  const roots = rootsWith(project, renaming);
  for (const [path, text] of project.files) {
    const role = roleOf(path, text, project);
    const isEnvironment = role === 'environment' && section === 'parameters';
    // Only files that may change are parsed. A caller that computes its properties may not contain the name.
    const mayMatter = isEnvironment
      ? text.includes(from) || text.includes(to)
      : role === 'template' && (text.includes(from) || text.includes(baseName(renaming.file)));
    if (!mayMatter) continue;

    const found = isEnvironment
      ? inEnvironment(project, path, roots, renaming)
      : inTemplate(project, path, renaming);
    if (!found) {
      if (text.includes(from)) notes.push(`${path} cannot be read, so see whether it uses ${from}.`);
      continue;
    }
    if (found.obstacle) return refuse(`In ${path}: ${found.obstacle}`);
    notes.push(...found.notes.map((note) => `In ${path}: ${note}`));
    if (found.changes.length === 0) continue;
    const edited = applyChanges(found.document, found.changes);
    if (!edited.ok) return refuse(`In ${path}: ${edited.reason}`);
    texts.set(path, edited.document.text);
  }
  return { ok: true, texts, notes };
}

type Found = (RenameChanges & { readonly document: Document }) | undefined;

function inTemplate(project: Project, path: string, renaming: InterfaceRename): Found {
  const reading = readCachedFile(project.files.get(path) ?? '');
  const stack = stackAt(project, path);
  if (reading.status !== 'template' || !stack) return undefined;
  const follow = renaming.section === 'parameters' ? followInProperties : followInAttributes;
  return { ...follow(stack, renaming), document: reading.document };
}

/** The roots that an environment's entry with the old name may be meant for. */
function rootsWith(project: Project, { file, from }: InterfaceRename): string[] {
  return rootsIn(project.files, project.root).filter(
    (root) => root === file || declares(project, root, from),
  );
}

function inEnvironment(
  project: Project,
  path: string,
  roots: readonly string[],
  renaming: InterfaceRename,
): Found {
  const parsed = parse(project.files.get(path) ?? '');
  if (!parsed.ok) return undefined;
  const { document } = parsed;
  const isApplied = project.environments.includes(path);
  const ownRoots = isApplied ? [project.root] : nearestTo(path, roots);
  const namesakeOf = (name: string): string | undefined =>
    [...project.files.keys()].find((other) => other !== renaming.file && declares(project, other, name));
  const following = followInEnvironment(document.root.data, renaming, {
    isApplied,
    isRoot: ownRoots.includes(renaming.file),
    hasOtherRoot: ownRoots.length > 1,
    oldNamesake: namesakeOf(renaming.from),
    newNamesake: namesakeOf(renaming.to),
  });
  return { ...following, document };
}
