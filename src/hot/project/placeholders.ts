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
    /\$(?:[A-Za-z_]\w*\$?|\d$)/,
    /%\(\w+\)s|%[\w.-]+%|@[\w.-]+@|__[\w.-]+__/,
    /^(?:<.*>|\{[\w.-]+\}|\[[\w .-]+\]|@param:\S+)$/,
    // A path says where a secret is kept.
    /^(?:~|\.{1,2}|\$\w+|\/(?:etc|home|root|run|var))\/[\w./-]+$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** What an example file has in place of a secret. */
const FILLER =
  /^(?:x{3,}|placeholder|redacted|todo|fixme|tbd|none|null|true|false|(?:change|replace)[_ -]?(?:me|this|it)|(?:your|insert|enter|replace[_ -]with)[_ -][a-z_ -]+|[a-z_ -]+[_ -]here)$/i;
/** The style of OpenStack's installation guides, such as `ADMIN_PASS`. */
const GUIDE_FILLER = /^(?:[A-Z]+_(?:DB)?PASS|(?:OS_)?PASSWORD)$/;

/** Patterns are only tried on short values, since some of them take quadratic time. */
const MAX_PLACEHOLDER_LENGTH = 300;

/** `replaced` are the words that a template's `str_replace` fills in. An empty value counts as a placeholder. */
export function isPlaceholder(value: string, replaced: readonly string[] = []): boolean {
  if (value.length > MAX_PLACEHOLDER_LENGTH) return false;
  if (FILLER.test(value) || GUIDE_FILLER.test(value)) return true;
  const rest = replaced
    .toSorted((a, b) => b.length - a.length)
    .reduce((text, word) => text.replaceAll(word, ''), value.replace(SUBSTITUTION, ''));
  return !/[\p{L}\p{N}]/u.test(rest);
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
