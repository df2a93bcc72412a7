import { rename } from '../../hot/edits';
import { resourceId } from '../../hot/graph';
import type { Section } from '../../hot/model';
import {
  type Declaration,
  type ProjectRenameResult,
  propagateRename,
  renameInProject,
} from '../../hot/project';
import { type Refusal, refuse } from '../../hot/syntax';
import { renamedId } from '../../hot/topology';
import { counted } from '../../hot/words';
import { withRenamed } from '../../layout';
import type { WorkspaceFile } from '../../storage';
import { trialValuesFor, withTrialValues } from '../analysis/options';
import { notify } from '../notices';
import { activeFile, fileAt, getState, type StateChange, withFile } from '../state';
import { topologyIds } from '../view/canvas';
import { selectionOf } from '../view/selection';
import { commit } from './commit';
import { projectOf } from './project';
import { editActive } from './source';

/** Renames an entry of the file on show, and every reference to it in any file, as one undo step. */
export function renameEntry(section: Section, from: string, to: string): Refusal | undefined {
  const { path, positions } = activeFile();
  const done = editActive(rename(section, from, to));
  if (!done.ok) return done;
  const followed = followEverywhere(done.source, section, from, to);
  if (!followed.ok) return followed;

  const { texts } = followed;
  const { workspace, shown } = getState();
  const isNode = section === 'resources' && from !== to;
  const [before = '', after = ''] = topologyIds([from, to].map(resourceId));
  const [first, ...others] = workspace.files;
  const updated = (file: WorkspaceFile): WorkspaceFile => {
    const text = texts.get(file.path);
    // A nested template's place in the picture of the whole stack is kept with the top template.
    if (isNode && file.path === shown.drawing?.top && file.path !== path)
      return { ...file, positions: withRenamed(file.positions, before, after, shown.filter) };
    return text === undefined ? file : { ...file, text };
  };
  const changesOthers = texts.size > 0 || (isNode && before !== resourceId(from));
  const isDone = commit(
    {
      label: done.label,
      text: texts.get(path) ?? done.source,
      positions: isNode ? withRenamed(positions, resourceId(from), resourceId(to), shown.filter) : undefined,
      workspace: changesOthers ? { files: [updated(first), ...others.map(updated)] } : undefined,
    },
    { shown: { selection: selectionOf(section, to) } },
    underNewName(section, from, to),
  );
  if (isDone) tellOfOtherFiles(followed, to);
  return undefined;
}

/** As `renameEntry`, for an entry of any file. An entry of another file is a parameter or an output, so it has no position. */
export function renameDeclaration(declaration: Declaration, to: string): Refusal | undefined {
  const { workspace } = getState();
  const { file, section, name } = declaration;
  if (file === workspace.active) return renameEntry(section, name, to);
  if (!fileAt(workspace, file))
    return refuse(`${file} is not among the files of this workspace, so it cannot be edited.`);
  const result = renameInProject(projectOf(workspace), declaration, to);
  if (!result.ok) return result;
  const edited = [...result.texts].reduce((all, [path, text]) => withFile(all, path, { text }), workspace);
  if (commit({ label: `Renames ${name} to ${to}`, workspace: edited })) tellOfOtherFiles(result, to);
  return undefined;
}

function tellOfOtherFiles({ texts, notes }: ProjectRenameResult, to: string): void {
  const changed = [...texts.keys()].filter((other) => other !== getState().workspace.active);
  const where = changed.length > 3 ? counted(changed.length, 'other file') : changed.join(', ');
  const news = [...(changed.length > 0 ? [`${to} is also renamed in ${where}.`] : []), ...notes.slice(0, 3)];
  if (news.length > 0)
    notify([...news, ...(notes.length > 3 ? [`And ${notes.length - 3} more.`] : [])].join(' '));
}

/** Renames a parameter or output in the other files that use it. `renamed` is the new text of the file on show. */
function followEverywhere(
  renamed: string,
  section: Section,
  from: string,
  to: string,
): ProjectRenameResult | Refusal {
  const { files, root, environments, active } = getState().workspace;
  const texts = new Map(files.map(({ path, text }) => [path, path === active ? renamed : text]));
  return propagateRename({ files: texts, root, environments }, { file: active, section, from, to });
}

/** View state that is kept by name follows a rename. */
function underNewName(section: Section, from: string, to: string): StateChange {
  const { previewedServer, filter } = getState().shown;
  const tried = trialValuesFor(getState());
  const value = Object.hasOwn(tried, from) ? tried[from] : undefined;
  if (section === 'parameters' && value !== undefined) return withTrialValues({ ...tried, [to]: value });
  if (section !== 'resources') return {};
  const [before = '', after = ''] = topologyIds([from, to].map(resourceId));
  const follow = (id: string): string => renamedId(id, before, after);
  return {
    shown: {
      previewedServer: previewedServer === from ? to : previewedServer,
      filter: { ...filter, collapsed: filter.collapsed.map(follow), focus: filter.focus.map(follow) },
    },
  };
}
