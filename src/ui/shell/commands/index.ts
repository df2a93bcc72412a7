import { CLOUD_COMMANDS } from './cloud';
import { applicable, type Command } from './command';
import { DISK_COMMANDS } from './disk';
import { EDIT_COMMANDS } from './edit';
import { EXPORT_COMMANDS } from './export';
import { FILE_COMMANDS } from './file';
import { PROJECT_COMMANDS } from './project';
import { SELECTION_COMMANDS } from './selection';
import { VIEW_COMMANDS } from './view';

export { applicable, type Command } from './command';
export {
  DISK_COMMANDS,
  EDIT_COMMANDS,
  EXPORT_COMMANDS,
  FILE_COMMANDS,
  PROJECT_COMMANDS,
  SELECTION_COMMANDS,
  VIEW_COMMANDS,
};

export const COMMAND_GROUPS: Readonly<Record<string, readonly Command[]>> = {
  Selection: Object.values(SELECTION_COMMANDS),
  Edit: Object.values(EDIT_COMMANDS),
  View: Object.values(VIEW_COMMANDS),
  File: [...Object.values(DISK_COMMANDS), ...Object.values(FILE_COMMANDS)],
  Project: Object.values(PROJECT_COMMANDS),
  Export: Object.values(EXPORT_COMMANDS),
  Cloud: Object.values(CLOUD_COMMANDS),
};

/**
 * Returns the keys to show beside a command. Save and Export share theirs, so only the one that would run shows them.
 */
export function keysOf(command: Command): string | undefined {
  const keys = command.keys?.[0];
  const rivals = Object.values(COMMAND_GROUPS)
    .flat()
    .filter((rival) => rival.everywhere && rival.keys?.[0] === keys);
  return keys && (rivals.length < 2 || applicable(rivals)[0] === command) ? keys : undefined;
}
