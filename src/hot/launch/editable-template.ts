/** Writes a template that Heat holds as a file from which Heat, the client and Hotplate all read the same data. */
import { pythonJson } from '../evaluate';
import { toLf } from '../files';
import { dataReadByClient, parseJson } from '../model';
import { hasDirectives } from '../preprocess';
import { type Data, equal, isMap, parse, renderFlow, USUAL_HABITS } from '../syntax';
import { dataIn, yamlOf } from './texts';

const END_COMMENT = '# Without this line, the openstack client would trim the end of the text above.\n';
/** Matches a string, with its colon if it is a key, or `NaN` or `Infinity`, which only Python's JSON allows. */
const JSON_WORD = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|NaN|-?Infinity/g;
const DIRECTIVE_START = /@(?=param:|insert)|F(?=ileInclude)|M(?=erge::Map)/g;

/**
 * YAML keeps its text if possible. JSON, in which the client sends templates and Heat stores the root, becomes YAML.
 */
export function editableTemplate(stored: string): string {
  const fromJson = yamlFromJson(stored);
  if (fromJson !== undefined) return protectedFromTrimming(fromJson);
  const text = toLf(stored);
  const data = dataIn(text);
  if (data === undefined) return text;
  const kept = protectedFromTrimming(text);
  if (!hasDirectives(text) && equal(dataIn(kept), data)) return kept;
  return protectedFromTrimming(yamlFromJson(pythonJson(data, 'as written')) ?? text);
}

function protectedFromTrimming(text: string): string {
  const parsed = parse(text);
  if (!parsed.ok || equal(dataReadByClient(parsed.document), parsed.document.root.data)) return text;
  return `${text}${text.endsWith('\n') ? '' : '\n'}${END_COMMENT}`;
}

/**
 * Returns undefined if the text is not a JSON object. Tokens that the YAML renderer would change are replaced with
 * placeholder words while it runs.
 */
function yamlFromJson(json: string): string | undefined {
  if (!json.trimStart().startsWith('{')) return undefined;
  let prefix = 'literal';
  while (json.includes(prefix)) prefix += 'x';
  const spellings: string[] = [];
  const data = parseJson(
    json.replace(JSON_WORD, (word, quoted: string | undefined, colon = '') => {
      const spelling = specialSpelling(quoted ?? word, colon !== '');
      return spelling === undefined ? word : `"${prefix}${spellings.push(spelling) - 1}"${colon}`;
    }),
  );
  if (!isMap(data)) return undefined;
  return withSpacedSections(Object.entries(data)).replace(
    new RegExp(`${prefix}(\\d+)`, 'g'),
    (word, index: string) => spellings[Number(index)] ?? word,
  );
}

/** Returns the YAML for a JSON token if the usual rendering would change its meaning. */
function specialSpelling(word: string, isKey: boolean): string | undefined {
  if (!word.startsWith('"')) return word.replace('NaN', '.nan').replace('Infinity', '.inf');
  // JavaScript would move a key that is a number to the front, and `repeat` follows the order of keys.
  if (isKey && /^"\d+"$/.test(word)) return word;
  const text = parseJson(word);
  if (typeof text !== 'string' || !/@param:|@insert|FileInclude|Merge::Map/.test(text)) return undefined;
  // To Heat this was plain text, so an escape keeps it from being built as a preprocessor's directive.
  return renderFlow(text, { ...USUAL_HABITS, json: true }).replace(
    DIRECTIVE_START,
    (character) => `\\x${character.charCodeAt(0).toString(16)}`,
  );
}

function withSpacedSections(sections: readonly [string, Data][]): string {
  let text = '';
  for (const [name, value] of sections) {
    const section = yamlOf({ [name]: value });
    // A text that ends in a blank line would take in the next blank line too.
    const needsGap = text !== '' && !text.endsWith('\n\n') && /^[a-z_]+:\n/.test(section);
    text += needsGap ? `\n${section}` : section;
  }
  return text || yamlOf({});
}
