/** Quotes arguments of the `openstack` client for a POSIX shell. */

export function shellWord(text: string): string {
  return /^[\w./][\w./=:,@%+-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A separate word that starts with a dash would be read as another option. */
export function option(flag: string, value: string): string {
  return `${flag}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
}

/** The client would take `-a.yaml` for an option, and `a:b.yaml` for a URL. */
export function pathWord(path: string): string {
  return shellWord(/^(-|[^/]*:)/.test(path) ? `./${path}` : path);
}
