/**
 * Recognises files of credentials. They often lie beside the templates, and from a workspace they would spread to the
 * browser's storage, zips and share links. Every way of adding a file to a workspace calls `credentialsIn`.
 */
import { MASK } from '../evaluate';
import { baseName, type Files } from './paths';
import { isPlaceholder, type SettingValue, wordsReplacedIn } from './placeholders';
import { guessRole } from './roles';

/** A phrase that completes "it holds" in a message. */
export type CredentialKind = 'a private key' | 'OpenStack credentials' | 'a password or token';

export interface CandidateFile {
  readonly path: string;
  /** In base64 for a binary file. */
  readonly text: string;
  readonly form: { readonly encoding: string };
}

export interface CredentialContext {
  /** The other files of the project. A word that one of them replaces in this file is a placeholder. */
  readonly files?: Files;
  /** Values that are known to be secrets, however much they look like placeholders. */
  readonly secrets?: readonly string[];
}

/** Returns undefined if the file is safe to open. Templates and environments always are, since the user edits them. */
export function credentialsIn(
  { path, text, form }: CandidateFile,
  { files = new Map(), secrets = [] }: CredentialContext = {},
): CredentialKind | undefined {
  const name = baseName(path);
  if (form.encoding === 'binary')
    return BINARY_KEY_NAME.test(name) || DER_PRIVATE_KEY.test(text) ? 'a private key' : undefined;
  if (guessRole(path, text) !== 'other') return undefined;

  let replaced: readonly string[] | undefined;
  const isReal = (value: SettingValue): boolean => {
    if (secrets.includes(value.text)) return true;
    if (isPlaceholder(value)) return false;
    replaced ??= wordsReplacedIn(path, files);
    return !isPlaceholder(value, replaced);
  };

  if (holdsPrivateKey(text, isReal)) return 'a private key';
  if (KEY_NAME.test(name) && !KEY_HEADER.test(text) && isReal({ text: text.trim() })) return 'a private key';
  if (valuesOf(text, OPENSTACK_VARIABLES).some(isReal)) return 'OpenStack credentials';
  if (CLOUD_SETTINGS.test(text) || CLOUD_SETTINGS_NAME.test(name))
    return valuesOf(text, SECRET_SETTINGS).some(isReal) ? 'OpenStack credentials' : undefined;
  return otherSecretsIn(name, text).some(isReal) ? 'a password or token' : undefined;
}

/** Whether a text has a private key anywhere in it, and not just the lines around a placeholder. */
function holdsPrivateKey(text: string, isReal = (value: SettingValue) => !isPlaceholder(value)): boolean {
  if (OTHER_KEY_FORMATS.test(text)) return true;
  return [...text.matchAll(KEY_BODY)].some(
    ([, line = '']) => /^[\w+/=-]+$/.test(line) && isReal({ text: line }),
  );
}

/** Replaces each private key in a text with a short notice. */
export function withoutPrivateKeys(text: string): string {
  return text.replace(KEY_BLOCK, (block) => (holdsPrivateKey(block) ? 'PRIVATE KEY LEFT OUT' : block));
}

/** Masks the private keys and passwords that are written out in a script or in settings. Every line stays a line. */
export function withPasswordsMasked(text: string): string {
  const withoutKeys = text.replace(KEY_BLOCK, (block) =>
    holdsPrivateKey(block) ? block.replace(/[\w+/=]{16,}|[\w+/=]+(?=(?:\s|\\n)+-{4,5} ?END)/g, MASK) : block,
  );
  return [...OPENSTACK_VARIABLES, ...SECRET_SETTINGS, ...PASSWORD_ARGUMENTS, URL_PASSWORD].reduce(
    (masked, pattern) => {
      let [result, end] = ['', 0];
      for (const match of masked.matchAll(pattern)) {
        const value = settingIn(match);
        if (isPlaceholder(value) || NO_PASSWORD.test(value.text)) continue;
        const start = match.index + match[0].lastIndexOf(value.text);
        result += masked.slice(end, start) + MASK;
        end = start + value.text.length;
      }
      return result + masked.slice(end);
    },
    withoutKeys,
  );
}

/** A public key, or the label of a value that is not known before launch. */
const NO_PASSWORD = /^(?:ssh-\w+ |ecdsa-sha2-|‹)/;

/** The values that only a file's name marks as secrets, such as the one word of `token.txt`. */
export function secretsByName(path: string, text: string): string[] {
  const values = guessRole(path, text) === 'other' ? otherSecretsIn(baseName(path), text) : [];
  return values.flatMap((value) => (isPlaceholder(value) ? [] : value.text));
}

// Private keys

const KEY_HEADER = /-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/;
/** The first word after the header. In JSON a line ends in the two characters `\n`. */
const KEY_BODY = new RegExp(`${KEY_HEADER.source}(?:\\s|\\\\[rn])+(?!-{4})([^\\s\\\\:"']+)`, 'g');
const KEY_BLOCK = new RegExp(
  `${KEY_HEADER.source}(?:(?!-{4} ?BEGIN )[^]){1,20000}?-{4,5} ?END [A-Z0-9 ]+-{4,5}`,
  'g',
);
const OTHER_KEY_FORMATS = /^PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1[A-Z0-9]{20}/m;
const KEY_NAME = /^id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?$/;
const BINARY_KEY_NAME = /\.(?:key|p8|p12|pfx|jks|jceks|keystore|keytab|kdbx)$|^secring\.gpg$/i;
/** In base64: a DER sequence that starts with version 0, as the keys of PKCS #1 and #8 do and no certificate does. */
const DER_PRIVATE_KEY = /^MII[\w+/]{2}[AQgw]IBA[A-D]/;

// Assignments. Each pattern captures the value, with any quotes, as its only group.

/** Each part has a maximum length, so that one huge line cannot take quadratic time. */
const ENCLOSED = String.raw`"[^"\n]{0,4000}"|'[^'\n]{0,4000}'|\{\{[^\n}]{0,200}\}\}|\$\{[^\n}]{0,200}\}(?!\w)|<[^\n>]{0,200}>`;
const SHELL_VALUE = String.raw`(?<shell>${ENCLOSED}|(?:\$\(|\x60)[^\n]{0,200}|[^\s;]{0,4000})`;
const YAML_VALUE = String.raw`(${ENCLOSED}|(?:(?![ \t]#|,[ \t]*["'\w]{1,80}:|\}+$)[^\n]){0,4000})`;
const SECRET_WORD =
  '(?:pass(?:word|wd|phrase|code)?|pwd?|secret|token|credentials?|(?:[_.-]|api|access|secret|private)key|key-data|_auth)';
const OPENSTACK_WORD = String.raw`(?:OS_(?:\w{1,30}_)?(?:PASSWORD|TOKEN|SECRET|PASSCODE)|ST_KEY|EC2_SECRET_KEY|NOVA_API_KEY)`;

const OPENSTACK_VARIABLES = [
  new RegExp(String.raw`\b${OPENSTACK_WORD}(?:=|[ \t]+=[ \t]+)${SHELL_VALUE}`, 'g'),
  // csh and fish have no equals sign.
  new RegExp(String.raw`\b(?:setenv|set -\w+)[ \t]+${OPENSTACK_WORD}[ \t]+${SHELL_VALUE}`, 'g'),
  new RegExp(String.raw`\b${OPENSTACK_WORD}["']?:[ \t]+${YAML_VALUE}`, 'gm'),
  new RegExp(`--os-(?:password|token|application-credential-secret)[= ](?!-)${SHELL_VALUE}`, 'g'),
];

const SECRET_SETTINGS = [
  new RegExp(String.raw`${SECRET_WORD}(?:=|[ \t]+=[ \t]*)${SHELL_VALUE}`, 'gi'),
  // The look-behind keeps prose out, such as "Enter your password: ". A YAML value may start on the next line.
  new RegExp(
    String.raw`${SECRET_WORD}(?<=(?:^|(?<!\$)[{,])[ \t#-]{0,80}["']?[\w.-]{1,80})["']?[ \t]*:[ \t]*` +
      String.raw`(?:(?:[|>][+-]?)?\n[ \t]+(?![ \t#]|[^\n]*:(?:\s|$)))?${YAML_VALUE}`,
    'gim',
  ),
];

/** Passwords that commands take without an equals sign. */
const PASSWORD_ARGUMENTS = [
  String.raw`--[\w-]{0,40}(?:pass(?:word|wd|phrase)?|secret|token)[ \t]+(?!-)${SHELL_VALUE}`,
  String.raw`\b(?:mysql|mariadb)[\w-]{0,20}\b[^\n|;]{0,200}?[ \t]-p${SHELL_VALUE}`,
  String.raw`\b(?:sshpass[ \t]+-p|mysqladmin\b[^\n|;]{0,200}?[ \t]password[ \t])[ \t]*${SHELL_VALUE}`,
  String.raw`\b(?:IDENTIFIED (?:WITH \w{1,40} )?BY|identified by|PASSWORD|password)[ (]('[^'\n]{0,200}')`,
  String.raw`\bcurl\b[^\n|;]{0,200}?[ \t](?:-u|--user)[ \t]+["']?[^\s:]{1,80}:([^\s"']{1,200})`,
  String.raw`\b(?:echo|printf)[ \t]+["']?[\w$-]{1,80}:([^\s"'|]{1,200})["']?[ \t]*\|[ \t]*(?:sudo )?chpasswd`,
  String.raw`\bBearer ([\w.~+/=-]{16,4000})`,
].map((source) => new RegExp(source, 'g'));

/** clouds.yaml and secure.yaml under any name, and the settings of other programs that log in to Keystone. */
const CLOUD_SETTINGS = /^[ \t]*clouds[ \t]*:|["']clouds["']\s*:|^[ \t]*["']?auth[_-]url["']?[ \t]*[:=]/m;
const CLOUD_SETTINGS_NAME = /^(?:clouds|secure)\.(?:ya?ml|json)$/i;

// Other programs' files

const DOTENV_NAME = /(?:^|\.)env(?:rc)?(?:\.|$)/i;
const SETTINGS_NAME =
  /rc(?:\.(?:sh|bak|old|txt))?$|(?:^|[._-])(?:cred(?:ential)?s?|secrets?|passwords?)(?:\.(?:ya?ml|json|ini|conf|cfg|toml|txt|sh|env))?$|\.tf(?:vars|state)(?:\.\w+)?$|^\.(?:s3cfg|my\.cnf|boto)$|^rclone\.conf$/i;
const KUBECONFIG = /^kind: Config$/m;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,200}:([^\s/@]{1,200})@/g;
/** A long run of letters of both cases and digits is a token, whatever its variable is called. */
const RANDOM_VALUE =
  /^(?:export )?\w+=["']?((?=[\w+-]*\d)(?=[\w+-]*[a-z])(?=[\w+-]*[A-Z])[\w+-]{24,}=*)["']?$/gm;

/** Files with their own format: a pattern for the file name, and one that captures the secrets. */
const SPECIAL_FILES: readonly (readonly [name: RegExp, secret: RegExp])[] = [
  [/^[._]netrc$/, /\bpassword\s+(\S+)/g],
  [/^\.pgpass$/, /^(?:[^#:\n]*:){4}(.+)/gm],
  [/^\.?htpasswd$/, /^[^#:\n]+:(.+)/gm],
  [/^(?:config\.json|\.dockercfg|\.dockerconfigjson)$/, /"auth"\s*:\s*("[^"]*")/g],
  [/^\.?(?:vault[_-])?(?:pass(?:word)?|token|secret)(?:\.txt)?$/i, /^(\S+)$/gm],
];

function otherSecretsIn(name: string, text: string): SettingValue[] {
  const isDotenv = DOTENV_NAME.test(name);
  const hasSettings = isDotenv || SETTINGS_NAME.test(name) || KUBECONFIG.test(text);
  return valuesOf(text, [
    ...(hasSettings ? [...SECRET_SETTINGS, URL_PASSWORD] : []),
    ...(isDotenv ? [RANDOM_VALUE] : []),
    ...SPECIAL_FILES.flatMap(([pattern, secret]) => (pattern.test(name) ? secret : [])),
  ]);
}

function valuesOf(text: string, patterns: readonly RegExp[]): SettingValue[] {
  return patterns.flatMap((pattern) => Array.from(text.matchAll(pattern), settingIn));
}

function settingIn({ 0: whole, 1: value = '', groups }: RegExpExecArray): SettingValue {
  return {
    text: value.trim().replace(/^(["'])(.*)\1$/, '$2'),
    // Spaces around the equals sign mean an INI file, and no shell.
    isExpanded: groups?.shell !== undefined && !value.startsWith("'") && !/^\S+\s+=/.test(whole),
  };
}
