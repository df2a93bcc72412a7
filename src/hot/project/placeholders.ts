/** Tells a real secret from the text that stands where one will be filled in. */
import { readCachedFile } from '../model';
import { at, isMap, namesOf, visit } from '../syntax';
import { baseName, type Files } from './paths';

/** How shells, Heat scripts and template engines mark a value that comes from elsewhere. */
const SUBSTITUTION = new RegExp(
  [
    /\$\(.*\)|`.*`/,
    /\{\{.*\}\}/,
    // The default in `${NAME:-default}` is a real value, so it is not matched here.
    /\$\{\w+(?::?\?[^}]*|:?[-=]\$?\{?\}?|:?[-=]\$\w+)?\}/,
    /%\(\w+\)s|^@param:\S+$/,
    // A path says where a secret is kept.
    /^(?:~|\.{1,2}|\$\w+|\/(?:etc|home|root|run|var))\/[\w./-]+$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** A variable, where a shell reads the value. */
const SHELL_VARIABLE = /\$(?:[A-Za-z_]\w*\$?|\d$)/g;

/** A word between marks. A password such as `$ecret` looks the same, so the word decides. */
const MARKED_WORD = /\$\w+\$?|%[\w.-]+%|@[\w.-]+@|__[\w.-]+__|^(?:<.*>|\{[\w.-]+\}|\[[\w .-]+\])$/g;
/** Names such as `password`, `dbPass`, `your api key here` and `DB_ROOT`, but not `Password1` or `hunter2`. */
const NAME_OF_A_SECRET = [
  /(?:pass(?:word|wd|phrase|code)?|pwd?|secret|token|credentials?|(?:^|[^a-z]|api)key)(?![a-z\d])/i,
  /^[^a-z\d]*[A-Z][A-Z\d]*(?:_[A-Z\d]+)+[^a-z\d]*$/,
];

/** What an example file has in place of a secret. */
const FILLER =
  /^(?:x{3,}|placeholder|redacted|todo|fixme|tbd|none|null|true|false|(?:change|replace)[_ -]?(?:me|this|it)|(?:your|insert|enter|replace[_ -]with)[_ -][a-z_ -]+|[a-z_ -]+[_ -]here)$/i;
/** The style of OpenStack's installation guides, such as `ADMIN_PASS`. */
const GUIDE_FILLER = /^(?:[A-Z]+_(?:DB)?PASS|(?:OS_)?PASSWORD)$/;

/** Patterns are only tried on short values, since some of them take quadratic time. */
const MAX_PLACEHOLDER_LENGTH = 300;

/** The value of a setting, without its quotes. */
export interface SettingValue {
  readonly text: string;
  /** A shell would replace a `$name` in it, so that cannot be part of a password. */
  readonly isExpanded?: boolean;
}

/** `replaced` are the words that a template's `str_replace` fills in. An empty value counts as a placeholder. */
export function isPlaceholder({ text, isExpanded }: SettingValue, replaced: readonly string[] = []): boolean {
  if (text.length > MAX_PLACEHOLDER_LENGTH) return false;
  if (isFiller(text)) return true;
  const unfilled = replaced
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, word) => rest.replaceAll(word, ''), text.replace(SUBSTITUTION, ''))
    .replace(MARKED_WORD, (word) => (isNameOfSecret(word) ? '' : word));
  return !/[\p{L}\p{N}]/u.test(isExpanded ? unfilled.replace(SHELL_VARIABLE, '') : unfilled);
}

function isFiller(text: string): boolean {
  return FILLER.test(text) || GUIDE_FILLER.test(text);
}

function isNameOfSecret(marked: string): boolean {
  return (
    NAME_OF_A_SECRET.some((name) => name.test(marked)) || isFiller(marked.replace(/^[\W_]+|[\W_]+$/g, ''))
  );
}

/** Whether a text may be a template that fills in another file's placeholders. It parses nothing. */
export function mayFillPlaceholders(text: string): boolean {
  return text.includes('str_replace') && text.includes('get_file');
}

/** The keys of each `str_replace` whose template is a `get_file` of this file's name. */
export function wordsReplacedIn(path: string, files: Files): string[] {
  const name = baseName(path);
  const words: string[] = [];
  for (const text of files.values()) {
    const reading = mayFillPlaceholders(text) && text.includes(name) ? readCachedFile(text) : undefined;
    if (reading?.status !== 'template') continue;
    visit(reading.document.root, ({ data }) => {
      const [file, params] = [at(data, 'template', 'get_file'), at(data, 'params')];
      if (typeof file === 'string' && baseName(file) === name && isMap(params))
        words.push(...namesOf(params));
    });
  }
  return words;
}
