import { isTemplateType } from '../catalog';
import { isSpeltLike } from '../rules';
import { at, children, type Data, isMap, parse } from '../syntax';
import { declaresVersion, guessRole, isOtherYaml } from './roles';

const VERSION_KEY = 'heat_template_version';

/** Parsing every large data file in a folder would be slow, and no template lacks all of these. */
const HEAT_WORDS = /heat|templ|::|get_(?:param|attr|resource|file)|resources/i;
const COMMENT = /(?:^|\s)#.*/g;
const VERSION_LIKE_WORD = /\bh[\w -]{12,24}?(?=["'”’]?\s*[:=]|\s+\d)/gi;
const HEAT_SYNTAX = /\btype["'”’]?\s*:\s*["'“‘]?OS::|\bget_(?:param|attr|resource)["'”’]?\s*:/;

/**
 * Whether a file that was found in a folder is meant to be a HOT template, however faulty it is. A check must not pass
 * over a template because of the very fault that it should report. Environments and other YAML are not templates.
 */
export function isMeantAsTemplate(text: string): boolean {
  if (declaresVersion(text)) return guessRole('', text) !== 'environment';
  if (!HEAT_WORDS.test(text) || isOtherYaml(text)) return false;
  const parsed = parse(text);
  if (!parsed.ok) return hasTemplateWords(text);
  const { data } = parsed.document.root;
  // Text that has lost its colons or line breaks may still parse, as one long string.
  return typeof data === 'string' ? hasTemplateWords(text) : hasTemplateShape(data);
}

function hasTemplateWords(text: string): boolean {
  const code = text.replace(COMMENT, '');
  return HEAT_SYNTAX.test(code) || (code.match(VERSION_LIKE_WORD) ?? []).some(isVersionKey);
}

function hasTemplateShape(data: Data): boolean {
  if (!isMap(data)) return false;
  const keys = Object.keys(data);
  const entriesOf = (section: string): Data[] =>
    keys
      .filter((key) => isSpeltLike(key, section) && isMap(data[key]))
      .flatMap((key) => children(data[key]).map(([, entry]) => entry));
  return (
    keys.some((key) => key.includes(VERSION_KEY) || isVersionKey(key)) ||
    entriesOf('resources').some((resource) => isHeatType(at(resource, 'type'))) ||
    entriesOf('outputs').some((output) => at(output, 'value', 'get_param') !== undefined)
  );
}

function isVersionKey(word: string): boolean {
  return isSpeltLike(word.replace(/\s/g, ''), VERSION_KEY);
}

function isHeatType(type: Data | undefined): boolean {
  return typeof type === 'string' && (type.includes('::') || isTemplateType(type));
}
