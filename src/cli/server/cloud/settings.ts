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

export type Variables = Readonly<Record<string, string | undefined>>;

/** Where settings are looked for. */
export interface SettingsLocations {
  readonly variables: Variables;
  /** The folders to search, in order. Only the first readable file of each kind is read. */
  readonly folders: readonly string[];
}

/** Settings by their names in clouds.yaml, with those under `auth` flattened into the rest. */
export type Settings = ReadonlyMap<string, string>;

export interface CloudConfiguration {
  /** Undefined unless the settings lead to a cloud that clouds.yaml names. */
  readonly name: string | undefined;
  readonly settings: Settings;
  /** For what the client leaves to its HTTP library, such as proxies. */
  readonly variables: Variables;
  /** Sentences on what was passed over, which may explain a failed login. */
  readonly notes: readonly string[];
}

/** Reads the configuration again on each call, so that a mistake can be corrected while the server runs. */
export type CloudSource = () => Promise<CloudConfiguration>;

/** The settings that are options of the `openstack` client, so that their variables also apply to a named cloud. */
const CLIENT_OPTIONS =
  /^(auth_(url|type)|username|user_id|password|token|application_credential_(id|name|secret)|(project|(user_|project_|default_)?domain)_(id|name)|default_domain|region_name|interface|cacert|cert|key)$/;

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
  if (name) return () => fromFiles(name, locations);
  if (!variables.OS_AUTH_URL) return undefined;
  return async () => {
    const settings = settingsOfEntry('', {}, {}, settingsIn(variables));
    return { name: undefined, settings, variables, notes: [] };
  };
}

function settingsIn(variables: Variables): Record<string, string> {
  const all = {
    ...variables,
    OS_PROJECT_NAME: variables.OS_PROJECT_NAME || variables.OS_TENANT_NAME,
    OS_PROJECT_ID: variables.OS_PROJECT_ID || variables.OS_TENANT_ID,
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) =>
      name.startsWith('OS_') && value ? [[name.slice('OS_'.length).toLowerCase(), value]] : [],
    ),
  );
}

async function fromFiles(
  name: string,
  { variables, folders }: SettingsLocations,
): Promise<CloudConfiguration> {
  const notes: string[] = [];
  const find = (stem: string, chosen?: string) => firstFile(stem, folders, chosen, notes);
  const clouds = await find('clouds', variables.OS_CLIENT_CONFIG_FILE);
  const secure = await find('secure', variables.OS_CLIENT_SECURE_FILE);
  const entries = [clouds, secure].map((file) => at(file?.data, 'clouds', name)).filter(isMap);
  if (entries.length === 0)
    throw new CloudRequestError('configuration', [whyUnknown(name, clouds, folders), ...notes].join(' '));

  const own = layered(...entries);
  const profileName = textAt(own, 'profile') || textAt(own, 'cloud');
  const vendors = profileName ? await find('clouds-public') : undefined;
  const profile = at(vendors?.data, 'public-clouds', profileName);
  if (profileName && !isMap(profile))
    notes.push(
      `The profile ${profileName} is not in ${vendors?.path ?? 'any clouds-public.yaml'}, and Hotplate has no built-in profiles.`,
    );
  const resolve = (given: Record<string, string>) =>
    settingsOfEntry(name, own, layered(mapAt(profile)), given);
  const options = Object.entries(settingsIn(variables)).filter(([key]) => CLIENT_OPTIONS.test(key));
  const settings = resolve(Object.fromEntries(options));

  // A variable that is left over from another cloud wins here as in the client, so the page must not show this name.
  const written = resolve(Object.fromEntries(options.filter(([key]) => key !== 'auth_url'))).get('auth_url');
  const isRedirected =
    written !== undefined && originOf(written) !== originOf(settings.get('auth_url') ?? '');
  if (isRedirected) notes.push(`OS_AUTH_URL overrides the auth_url of the cloud ${name}.`);
  return { name: isRedirected ? undefined : name, settings, variables, notes };
}

function originOf(url: string): string {
  return URL.canParse(url) ? new URL(url).origin : url;
}

interface SettingsFile {
  readonly path: string;
  readonly data: Data;
}

/** As in the client, a file that cannot be read is passed over, even a chosen one. That is added to `notes`. */
async function firstFile(
  stem: string,
  folders: readonly string[],
  chosen: string | undefined,
  notes: string[],
): Promise<SettingsFile | undefined> {
  const usual = folders.flatMap((folder) =>
    ['yaml', 'yml', 'json'].map((end) => join(folder, `${stem}.${end}`)),
  );
  for (const path of chosen ? [chosen, ...usual] : usual) {
    const text = await readFile(path, 'utf8').then(toLf, (error: NodeJS.ErrnoException) => {
      if (path === chosen || (error.code !== 'ENOENT' && error.code !== 'ENOTDIR'))
        notes.push(`${path} was passed over, since it cannot be read: ${causeOf(error)}.`);
      return undefined;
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
