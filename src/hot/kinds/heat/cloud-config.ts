/** The usual settings of a cloud-config. Forms, completion and the rule invalid-cloud-config all read this. */
import type { PropertySchema, ValueType } from '../../catalog';

export interface CloudConfigSchema extends PropertySchema {
  readonly fields?: Readonly<Record<string, CloudConfigSchema>>;
  readonly item?: CloudConfigSchema;
  readonly about?: string;
  readonly open?: true;
  readonly editor?: 'script';
  readonly suggestions?: readonly string[];
  /** The other types that cloud-init takes here. */
  readonly also?: readonly ValueType[];
}

type More = Omit<CloudConfigSchema, 'type' | 'about'>;

const ofType =
  (type: ValueType) =>
  (about: string, more?: More): CloudConfigSchema => ({ type, about, ...more });
const [text, flag, anyMap] = [ofType('string'), ofType('boolean'), ofType('map')];
const list = (about: string, item: CloudConfigSchema = { type: 'string' }, more?: More): CloudConfigSchema =>
  ofType('list')(about, { item, ...more });
/** cloud-init has many more keys than are listed, so every map is open. */
const map = (fields: CloudConfigSchema['fields'], about?: string): CloudConfigSchema => ({
  type: 'map',
  open: true,
  fields,
  about,
});

export const CLOUD_CONFIG_HEADER = '#cloud-config';

export const COMMAND: CloudConfigSchema = { type: 'string', also: ['list'] };

export const PERMISSIONS = text('The mode, as octal digits in quotes.', {
  suggestions: ['0644', '0600', '0755'],
});

/** The merging that keeps the lists and maps of all parts. */
export const MERGE_ALL = 'list(append)+dict(no_replace,recurse_list)';

const SSH_KEYS = list('Public keys that may log in.');

const FILE = map({
  path: text('Where the file goes.', { required: true }),
  content: text('What it holds.', { editor: 'script' }),
  owner: text('Such as root:root.'),
  permissions: PERMISSIONS,
  encoding: text('How the content is encoded.', { suggestions: ['b64', 'gzip', 'gz+b64', 'text/plain'] }),
  append: flag('Adds to the file instead of replacing it.'),
  defer: flag('Waits until users and packages are there.'),
});

const USER = map({
  name: text('The login name.'),
  groups: text('Further groups, with commas between them.', { also: ['list', 'map'] }),
  shell: text('Such as /bin/bash.'),
  sudo: text('A line for sudoers.', { also: ['list'], suggestions: ['ALL=(ALL) NOPASSWD:ALL'] }),
  ssh_authorized_keys: SSH_KEYS,
  lock_passwd: flag('Forbids logging in by password.'),
  passwd: text('The hash of the password.'),
});

export const CLOUD_CONFIG_SCHEMA: CloudConfigSchema = map({
  packages: list('Packages to install.', { type: 'string', also: ['list', 'map'] }),
  package_update: flag('Refreshes the list of packages first.'),
  package_upgrade: flag('Upgrades all packages.'),
  package_reboot_if_required: flag('Reboots if an upgrade needs it.'),
  write_files: list('Files to write.', FILE),
  runcmd: list('Commands to run once, at the end of the first boot.', COMMAND),
  bootcmd: list('Commands to run early in every boot.', COMMAND),
  users: list(
    'Users to create. The item default keeps the image’s own.',
    { ...USER, also: ['string', 'list'] },
    { also: ['string', 'map'] },
  ),
  groups: list('Groups to create.', { type: 'any' }, { also: ['string', 'map'] }),
  ssh_authorized_keys: SSH_KEYS,
  ssh_pwauth: flag('Lets SSH take passwords.', { also: ['string'] }),
  disable_root: flag('Keeps root from logging in by SSH.'),
  password: text('The password of the image’s own user.'),
  chpasswd: map(
    {
      expire: flag('Asks for a new password at the first login.'),
      users: list('Each with a name, a password and a type.', { type: 'map' }),
    },
    'Sets passwords.',
  ),
  hostname: text('The host’s name.'),
  fqdn: text('The host’s name with its domain.'),
  manage_etc_hosts: flag('Writes the host’s name into /etc/hosts.', { also: ['string'] }),
  timezone: text('Such as Europe/Paris.'),
  locale: text('Such as en_GB.UTF-8.'),
  ntp: map(
    {
      enabled: flag('Keeps the clock right.'),
      servers: list('Time servers.'),
      pools: list('Pools of time servers.'),
    },
    'Sets up the clock.',
  ),
  mounts: list('Lines for /etc/fstab, each as a list of its fields.', { type: 'list' }),
  disk_setup: anyMap('The partitions of each disk.'),
  fs_setup: list(
    'File systems to make.',
    map({ device: text('Such as /dev/vdb.'), filesystem: text('Such as ext4.'), label: text('Its label.') }),
  ),
  swap: map(
    { filename: text('Where the file goes.'), size: text('In bytes, or auto.') },
    'Makes a swap file.',
  ),
  growpart: anyMap('Grows partitions to fill their disks.'),
  apt: anyMap('Sources and settings for apt.'),
  yum_repos: anyMap('Repositories for yum and dnf, by name.'),
  ca_certs: map(
    {
      trusted: list('Certificates in PEM form.', { type: 'string', editor: 'script' }, { also: ['string'] }),
    },
    'Authorities to trust.',
  ),
  phone_home: map(
    { url: text('The address to call.', { required: true }) },
    'Calls a URL when the boot is done.',
  ),
  power_state: map(
    { mode: text('What to do.', { required: true, allowed: ['reboot', 'poweroff', 'halt'] }) },
    'Reboots or stops when the boot is done.',
  ),
  final_message: text('What the log says when the boot is done.'),
  merge_how: text('How this part joins the parts before it.', { also: ['list'], suggestions: [MERGE_ALL] }),
});
