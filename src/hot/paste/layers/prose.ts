import { SECTIONS } from '../../model';
import { counted } from '../../words';
import { scriptMargins } from '../scripts';
import {
  guessIfAnotherTemplate,
  indentOf,
  isBlank,
  type Paste,
  type PasteLayer,
  withoutZeroWidth,
} from './layer';

const SECTION_KEY = new RegExp(`^["'“‘]?(${SECTIONS.join('|')})["'”’]?\\s*:(\\s|$)`, 'i');
/** Matches any lower-case key, because a misspelt section must not be taken for prose. */
const KEY = /^["']?[a-z_]+["']?\s*:(\s|$)/;
/** Matches a section that lacks its colon or the space after it, which is not prose either. */
const MALFORMED_SECTION = new RegExp(`^(${SECTIONS.join('|')})(:|\\s|$)`);
const PREAMBLE = /^(#|---\s*(#|$)|%YAML)/;
/** Matches the directives of Jinja and heatit. */
const DIRECTIVE = /^\s*(\{[%#{]|["']?@insert)/;
const SENTENCE = /^(\p{Lu}|\p{L}[^:]*[?!.,]$|(thanks|openstack|heat)(\s|$))/u;
/** Matches a signature's separator, a shell prompt, or the end of a wrapper whose start was not copied. */
const CLOSER = /^(--$|_{3,}|\$(\s|$)|\[?\w+@|```|~~~|EOF$)/;
const LONGEST_TITLE = 80;

/** Removes a title, a greeting or a prompt above the template. */
export const proseAbove: PasteLayer = (paste) => {
  const { lines } = paste;
  const start = startOfJson(paste) ?? startOfYaml(paste);
  const dropped = lines.slice(0, start).filter((line) => !isBlank(line));
  const [title = ''] = dropped.map((line) => withoutZeroWidth(line).trim());
  if (dropped.length === 0 || dropped.some((line) => DIRECTIVE.test(line))) return undefined;
  const shown = title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title;
  const removed =
    dropped.length === 1
      ? `the title line “${shown}”`
      : `${counted(dropped.length, 'line')} above the template`;
  return {
    lines: lines.slice(start),
    removed: [removed],
    guess: guessIfAnotherTemplate(paste, start, lines.length),
  };
};

/** Removes a question, a signature or a prompt below the template. */
export const proseBelow: PasteLayer = (paste) => {
  const { lines } = paste;
  const end = endOf(paste);
  const count = lines.slice(end).filter((line) => !isBlank(line)).length;
  if (count === 0) return undefined;
  const last = lines.findLastIndex((line, index) => index < end && !isBlank(line));
  return {
    lines: [...lines.slice(0, last + 1), ''],
    removed: [`${counted(count, 'line')} below the template`],
    guess: guessIfAnotherTemplate(paste, 0, end),
  };
};

/** Removes a final `---`, which would start a second YAML document and make Heat refuse the template. */
export const closingMarker: PasteLayer = ({ lines, anchor }) => {
  const last = lines.findLastIndex((line) => !isBlank(line) && !line.startsWith('#'));
  return last > anchor && lines[last]?.trimEnd() === '---'
    ? { lines: lines.toSpliced(last, 1), removed: ['the closing ---'] }
    : undefined;
};

function startOfJson({ lines, anchor }: Paste): number | undefined {
  if (!/^\s*["“{]/.test(lines[anchor] ?? '')) return undefined;
  const start = lines.findIndex((line) => /^\s*\{/.test(line));
  return start !== -1 && start <= anchor && !lines.slice(0, start).some((line) => KEY.test(line))
    ? start
    : undefined;
}

/** Finds the template's first line, going up from the first section past comments, `---` and other keys. */
function startOfYaml({ lines, anchor }: Paste): number {
  const margin = indentOf(lines[anchor] ?? '');
  const shown = (index: number): string => withoutZeroWidth(lines[index] ?? '').trim();
  let start = lines.findIndex((line, index) => indentOf(line) <= margin && SECTION_KEY.test(shown(index)));
  if (start === -1 || indentOf(lines[start] ?? '') < margin) return 0;
  for (let index = start - 1; index >= 0; index--) {
    const indent = indentOf(lines[index] ?? '');
    const line = shown(index);
    if (line === '' || (indent > margin && !line.startsWith('#'))) continue;
    if (indent < margin && KEY.test(line)) return 0;
    const isOutside = indent < margin && !line.startsWith('#');
    if (isOutside || ![KEY, MALFORMED_SECTION, PREAMBLE].some((pattern) => pattern.test(line))) {
      // A line with keys indented beneath it is part of the template, however it is spelt.
      return indentOf(lines[index + 1] ?? '') > margin && KEY.test(shown(index + 1)) ? 0 : start;
    }
    start = index;
    if (line.startsWith('---') && lines.slice(0, index).some((above) => above.trim() === '---')) return start;
  }
  return 0;
}

/** Returns the index at which the prose after the template begins, or the line count if there is none. */
function endOf(paste: Paste): number {
  const { lines, anchor } = paste;
  const margin = indentOf(lines[startOfJson(paste) ?? anchor] ?? '');
  const scripts = scriptMargins(lines.map(withoutZeroWidth));
  let end = lines.length;
  let hasIndentedText = false;
  for (let index = lines.length - 1; index > anchor; index--) {
    const line = withoutZeroWidth(lines[index] ?? '').trim();
    const indent = indentOf(lines[index] ?? '');
    if (line === '') continue;
    if (SECTION_KEY.test(line) || (indent > margin && /^(- )?[^\s:]+:(\s|$)/.test(line))) break;
    hasIndentedText ||= indent > margin;
    const above = lines[index - 1] ?? '';
    // A line of a script may have lost its indentation, with the rest of the script still below it.
    const mayBeScript = scripts[index - 1] !== undefined && (hasIndentedText || line === 'EOF');
    // With no blank line above it, a sentence may be the end of a template line that was wrapped.
    const isSetOff = isBlank(above) || above.trim() === '}' || CLOSER.test(line);
    const isProse =
      indent < margin ? !KEY.test(line) && line[0] !== '#' : SENTENCE.test(line) || CLOSER.test(line);
    if (indent <= margin && isSetOff && isProse && !mayBeScript) end = index;
  }
  return end;
}
