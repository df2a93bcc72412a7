import { basename } from 'node:path';

const CLOUDS = /^(clouds|[^\S\n]*\{\s*"clouds")\s*:/m;
const CLOUD_SECRET = /(password|token|secret)["']?\s*:/;
/** A value that starts with `$` is asked for or passed in, as in the openrc that Horizon hands out. */
const RC_SECRET =
  /^[ \t]*(?:export[ \t]+)?(OS_(?:PASSWORD|TOKEN|APPLICATION_CREDENTIAL_SECRET))=(?!"?\$)(.+)/gm;
const RC_NAME = /rc(\b|_)/i;

/**
 * Whether a file is a clouds.yaml, secure.yaml or openrc with a secret in it. These often lie beside the templates,
 * and from the page they would go on into saved work, zips and share links.
 */
export function holdsCredentials(path: string, text: string, variables = process.env): boolean {
  if (CLOUDS.test(text) && CLOUD_SECRET.test(text)) return true;
  // A server's script may set these too, to a placeholder. So it must be named as an openrc, or have been sourced.
  return [...text.matchAll(RC_SECRET)].some(([, name = '', written = '']) => {
    const value = written.trim().replace(/^(["'])(.*)\1$/, '$2');
    return value !== '' && (RC_NAME.test(basename(path)) || value === variables[name]);
  });
}
