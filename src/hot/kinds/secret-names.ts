import { snakeCase } from './common/placeholders';

/** Only as a name's last word: `password_length` and `token_url` hold no secret. */
const SECRET =
  /(?:password|passwd|passphrase|(?:^|_)(?:pass|pwd|secret|token|(?:private|secret|api|auth|encryption)_key))$/;
const ABOUT_A_SECRET = /^(?:enable|disable|use|allow|is|has|generate|require)_/;

/** Properties that hold a secret although their names do not say so. */
const SECRET_PROPERTIES = new Set(['OS::Barbican::Secret payload', 'OS::Neutron::IPsecSiteConnection psk']);

/** Whether a name is that of a password or key. */
export function isSecretName(name: string): boolean {
  const words = snakeCase(name);
  return SECRET.test(words) && !ABOUT_A_SECRET.test(words);
}

export function isSecretProperty(type: string | undefined, property: string): boolean {
  return SECRET_PROPERTIES.has(`${type} ${property}`);
}
