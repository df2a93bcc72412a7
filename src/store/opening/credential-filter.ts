import type { Files } from '../../hot/project';
import { credentialsIn } from '../../hot/project/credentials';
import type { WorkspaceFile } from '../../storage';
import { textsOf } from '../document/project';
import type { WithheldFile } from './withheld';

export interface FilteredFiles {
  readonly admitted: readonly WorkspaceFile[];
  readonly withheld: readonly WithheldFile[];
}

interface FilterOptions {
  /** What to do with a file that the user lets in after all. */
  readonly admit: (file: WorkspaceFile) => void;
  readonly source?: WithheldFile['source'];
  /**
   * The files that the incoming ones will join. A template among them may fill in an incoming file's placeholders.
   */
  readonly beside?: Files;
  /** The path of the root, which is a template whatever it looks like. */
  readonly root?: string | undefined;
}

/** Splits incoming files into those that may be stored and those that hold credentials. */
export function filterCredentials(
  incoming: readonly WorkspaceFile[],
  { admit, source = 'page', beside = new Map(), root }: FilterOptions,
): FilteredFiles {
  const files = new Map([...beside, ...textsOf(incoming)]);
  const admitted: WorkspaceFile[] = [];
  const withheld: WithheldFile[] = [];
  for (const file of incoming) {
    const kind = file.path === root ? undefined : credentialsIn(file, { files });
    if (kind)
      withheld.push({ path: file.path, reason: `it holds ${kind}`, source, admit: () => admit(file) });
    else admitted.push(file);
  }
  return { admitted, withheld };
}
