/** Reads a cloud's settings from the same files and variables as the `openstack` client. */
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { toLf } from '../../../hot/files';
import { at, type Data, isMap, lineNumberOf, parse } from '../../../hot/syntax';
import { causeOf } from '../../failure';
import { layered, settingsOfEntry } from './cloud-entry';
import { CloudRequestError } from './errors';
import { mapAt, textAt } from './fields';

/** Where settings are looked for. */
export interface SettingsLocations {
  readonly variables: Readonly<Record<string, string | undefined>>;
  /** The folders to search, in order. Only the first file of each kind is read. */
  readonly folders: readonly string[];
}

/** Settings by their names in clouds.yaml, with those under `auth` flattened into the rest. */
export type Settings = ReadonlyMap<string, string>;

export interface CloudSource {
  /** Undefined for a cloud that only variables describe. */
  readonly name: string | undefined;
  /** Reads the settings again on each call, so that a mistake can be corrected while the server runs. */
  readonly read: () => Promise<Settings>;
}

export function defaultSettingsLocations(): SettingsLocations {
  const variables = process.env;
  const own = [variables.XDG_CONFIG_HOME, join(homedir(), '.config')];
  if (process.platform === 'darwin') own.push(join(homedir(), 'Library/Application Support'));
  if (process.platform === 'win32')
    own.push(variables.LOCALAPPDATA && join(variables.LOCALAPPDATA, 'OpenStack'));
  const folders = [...own, '/etc/xdg', '/etc'].flatMap((folder) => (folder ? join(folder, 'openstack') : []));
  return { variables, folders: [process.cwd(), ...folders] };
}

/** Returns undefined unless a flag or a variable selects a cloud. The presence of clouds.yaml is not enough. */
export function cloudSource(flag: string | undefined, locations: SettingsLocations): CloudSource | undefined {
  const { variables } = locations;
  const name = flag || variables.OS_CLOUD;
  if (name) return { name, read: () => fromFiles(name, locations) };
  return variables.OS_AUTH_URL ? { name: undefined, read: async () => fromVariables(variables) } : undefined;
}

function fromVariables(variables: SettingsLocations['variables']): Settings {
  return new Map(
    Object.entries(variables).flatMap(([name, value]) =>
      name.startsWith('OS_') && value ? [[name.slice('OS_'.length).toLowerCase(), value]] : [],
    ),
  );
}

async function fromFiles(name: string, { variables, folders }: SettingsLocations): Promise<Settings> {
  const clouds = await firstFile('clouds', folders, variables.OS_CLIENT_CONFIG_FILE);
  const secure = await firstFile('secure', folders, variables.OS_CLIENT_SECURE_FILE);
  const entries = [clouds, secure].map((file) => at(file?.data, 'clouds', name)).filter(isMap);
  if (entries.length === 0) throw new CloudRequestError('configuration', whyUnknown(name, clouds, folders));

  const own = layered(...entries);
  const profileName = textAt(own, 'profile') || textAt(own, 'cloud');
  const vendors = profileName ? await firstFile('clouds-public', folders) : undefined;
  const profile = layered(mapAt(vendors?.data, 'public-clouds', profileName));
  const settings = settingsOfEntry(name, own, profile, variables.OS_REGION_NAME);
  // No other variable counts for a named cloud, since it may be left over from another.
  if (variables.OS_PASSWORD && !settings.has('password')) settings.set('password', variables.OS_PASSWORD);
  return settings;
}

interface SettingsFile {
  readonly path: string;
  readonly data: Data;
}

async function firstFile(
  stem: string,
  folders: readonly string[],
  chosen?: string,
): Promise<SettingsFile | undefined> {
  const usual = folders.flatMap((folder) =>
    ['yaml', 'yml', 'json'].map((end) => join(folder, `${stem}.${end}`)),
  );
  for (const path of chosen ? [chosen] : usual) {
    const text = await readFile(path, 'utf8').then(toLf, (error: NodeJS.ErrnoException) => {
      if (!chosen && (error.code === 'ENOENT' || error.code === 'ENOTDIR')) return undefined;
      throw new CloudRequestError('configuration', `${path} cannot be read: ${causeOf(error)}.`);
    });
    if (text === undefined) continue;
    const parsed = parse(text);
    if (parsed.ok) return { path, data: parsed.document.root.data };
    // The parser's own message may quote the line, and the line may hold a password.
    const line = lineNumberOf(text, parsed.fault.start);
    throw new CloudRequestError('configuration', `${path} is not valid YAML, at line ${line}.`);
  }
  return undefined;
}

function whyUnknown(name: string, clouds: SettingsFile | undefined, folders: readonly string[]): string {
  if (!clouds) return `No clouds.yaml describes the cloud ${name}. There is none in ${folders.join(', ')}.`;
  const names = Object.keys(mapAt(clouds.data, 'clouds'));
  return `${clouds.path} has no cloud named ${name}.${names.length > 0 ? ` It has ${names.join(', ')}.` : ''}`;
}
