/** Pasted text has no file name, so it is named after its title line or its description. */
import { isTemplateType } from '../../hot/catalog';
import { read } from '../../hot/model';
import { baseName, newPathError } from '../../hot/project';
import { at } from '../../hot/syntax';
import type { Workspace } from '../../storage';
import { STARTERS } from '../persistence/starters';
import { DEFAULT_PATH, UNTITLED } from '../persistence/workspaces';
import { activeFile } from '../state';

const MAX_NAME_LENGTH = 40;
const UNDESCRIBED = 'Pasted template';

export interface PasteNames {
  readonly name: string;
  readonly path: string;
}

/** `raw` is the text as it was pasted, and `text` the template in it. */
export function namesForPaste(raw: string, text: string): PasteNames {
  const path = fileInTitle(raw);
  return path === undefined
    ? { name: nameFromDescription(text), path: DEFAULT_PATH }
    : { name: stemOf(path), path };
}

/**
 * Returns new names if the paste puts another template in the place of the root. Names that the user chose stay,
 * unless the work is one file and the paste's title names another.
 */
export function namesAfterPaste(workspace: Workspace, raw: string, text: string): PasteNames | undefined {
  const { root, active, disk, files } = workspace;
  const names = namesForPaste(raw, text);
  const others = files.map(({ path }) => path).filter((path) => path !== root);
  if (disk || active !== root || newPathError(names.path, others)) return undefined;
  const formerName = nameFromDescription(activeFile({ workspace }).text);
  const starter = STARTERS.find(({ file }) => file === root);
  const hasGivenName = [UNTITLED, formerName, starter?.name, stemOf(root)].includes(workspace.name);
  const name = hasGivenName ? names.name : workspace.name;
  if (fileInTitle(raw) !== undefined)
    return names.path !== root && (starter || others.length === 0) ? { ...names, name } : undefined;
  // With the same description, it is another version of the same template.
  if (names.name === formerName && formerName !== UNDESCRIBED) return undefined;
  const isOurs = starter
    ? workspace.name === starter.name
    : root === DEFAULT_PATH && [UNTITLED, formerName].includes(workspace.name);
  return isOurs ? names : undefined;
}

export function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, '');
}

/** A title such as `node.yaml`, `# heat/node.yaml` or `$ cat node.yaml`. */
function fileInTitle(raw: string): string | undefined {
  const title = /\S.*/.exec(raw.slice(0, 1000))?.[0].trim() ?? '';
  const file = /^(?:#+ *|(?:\$ )?cat +|file: *)?(?:[\w.~-]*\/)*(\w[\w.-]*):?$/i.exec(title)?.[1];
  return file !== undefined && (isTemplateType(file) || /\.(yml|hot)$/.test(file)) ? file : undefined;
}

function nameFromDescription(text: string): string {
  const reading = read(text);
  const description = reading.status === 'template' ? at(reading.template.data, 'description') : undefined;
  const words = typeof description === 'string' ? description.trim().replace(/\s+/g, ' ') : '';
  if (words.length <= MAX_NAME_LENGTH) return words || UNDESCRIBED;
  return `${words.slice(0, MAX_NAME_LENGTH).replace(/ \S*$/, '')}…`;
}
