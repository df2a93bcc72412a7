/** What goes into a share link. Secrets stay out of it unless the user includes them. */
import { credentialsIn, withoutPrivateKeys } from '../../hot/project/credentials';
import { withoutHiddenValues } from '../../hot/project/hidden';
import type { PortableWorkspace, Workspace, WorkspaceFile } from '../../storage';
import { projectOf } from '../document/project';

export interface ShareOptions {
  readonly hiddenValues: boolean;
  readonly credentials: boolean;
}

export interface ShareContents {
  /** Where hidden parameters have values, each as "PARAMETER in PATH". */
  readonly hiddenValues: readonly string[];
  /** The paths of the files that hold credentials. */
  readonly credentials: readonly string[];
  /** Files whose hidden values cannot be found, because their YAML is broken. */
  readonly unreadable: readonly string[];
  /** Undefined if hidden values are to stay out and a file is unreadable. */
  work(included: ShareOptions): PortableWorkspace | undefined;
}

export function shareContents(workspace: Workspace): ShareContents {
  const project = projectOf(workspace);
  const { name, root, files } = workspace;
  const hidden = withoutHiddenValues(project);
  const credentialFiles = files.filter(
    (file) => file.path !== root && credentialsIn(file, { files: project.files }),
  );
  const withKeys = files.filter(({ text }) => withoutPrivateKeys(text) !== text);

  const withoutHidden = (file: WorkspaceFile): WorkspaceFile => {
    const text = hidden.texts.get(file.path) ?? file.text;
    // The id of a card that stands for something outside the stack is made from the value that names it.
    const isRevealing = (id: string): boolean =>
      hidden.values.some((value) => id.includes(JSON.stringify(value)));
    return {
      ...file,
      text: file.form.encoding === 'binary' && text !== '' ? file.text : text,
      positions: Object.fromEntries(Object.entries(file.positions).filter(([id]) => !isRevealing(id))),
    };
  };
  const withoutCredentials = (file: WorkspaceFile): WorkspaceFile[] =>
    credentialFiles.some(({ path }) => path === file.path)
      ? []
      : [{ ...file, text: withoutPrivateKeys(file.text) }];

  // Copies of outside files may declare hidden parameters, but are in no link.
  const paths = new Set(files.map(({ path }) => path));
  const unreadable = hidden.unreadable.filter((path) => paths.has(path));
  return {
    hiddenValues: hidden.places.flatMap(({ parameter, path }) =>
      paths.has(path) ? `${parameter} in ${path}` : [],
    ),
    credentials: [...new Set([...credentialFiles, ...withKeys].map(({ path }) => path))],
    unreadable,
    work({ hiddenValues, credentials }) {
      if (!hiddenValues && unreadable.length > 0) return undefined;
      const masked = hiddenValues ? files : files.map(withoutHidden);
      return {
        name,
        root,
        environments: workspace.environments,
        files: credentials ? masked : masked.flatMap(withoutCredentials),
      };
    },
  };
}
