import { SECTIONS } from '../../model';
import { counted } from '../../words';
import { scriptMargins } from '../scripts';
import { choosing, indentOf, isBlank, type Layer, type Paste, visible } from './layer';

const SECTION_KEY = new RegExp(`^["'“‘]?(${SECTIONS.join('|')})["'”’]?\\s*:(\\s|$)`, 'i');
/** A misspelt section is not prose. */
const KEY = /^["']?[a-z_]+["']?\s*:(\s|$)/;
/** Nor is one that lacks its colon, or the space after it. */
const SLIP = new RegExp(`^(${SECTIONS.join('|')})(:|\\s|$)`);
const PREAMBLE = /^(#|---\s*(#|$)|%YAML)/;
/** Jinja's and heatit's. */
const DIRECTIVE = /^\s*(\{[%#{]|["']?@insert)/;
const SENTENCE = /^(\p{Lu}|\p{L}[^:]*[?!.,]$|(thanks|openstack|heat)(\s|$))/u;
/** A signature's rule, a prompt, or the end of a wrapper whose start was not copied. */
const CLOSER = /^(--$|_{3,}|\$(\s|$)|\[?\w+@|```|~~~|EOF$)/;
const LONGEST_TITLE = 80;

/** A title, a greeting or a prompt above the template. */
export const foreword: Layer = (paste) => {
  const { lines } = paste;
  const start = startOfJson(paste) ?? startOfYaml(paste);
  const dropped = lines.slice(0, start).filter((line) => !isBlank(line));
  const [title = ''] = dropped.map((line) => visible(line).trim());
  if (dropped.length === 0 || dropped.some((line) => DIRECTIVE.test(line))) return undefined;
  const shown = title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title;
  const removed =
    dropped.length === 1
      ? `the title line “${shown}”`
      : `${counted(dropped.length, 'line')} above the template`;
  return { lines: lines.slice(start), removed: [removed], guess: choosing(paste, start, lines.length) };
};

/** A question, a signature or a prompt below the template. */
export const afterword: Layer = (paste) => {
  const { lines } = paste;
  const end = endOf(paste);
  const count = lines.slice(end).filter((line) => !isBlank(line)).length;
  if (count === 0) return undefined;
  const last = lines.findLastIndex((line, index) => index < end && !isBlank(line));
  return {
    lines: [...lines.slice(0, last + 1), ''],
    removed: [`${counted(count, 'line')} below the template`],
    guess: choosing(paste, 0, end),
  };
};

/** A `---` with nothing after it starts a second document, which Heat refuses. */
export const closingMarker: Layer = ({ lines, anchor }) => {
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

/** From the first section, upwards through whatever else YAML may begin with. */
function startOfYaml({ lines, anchor }: Paste): number {
  const margin = indentOf(lines[anchor] ?? '');
  const shown = (index: number): string => visible(lines[index] ?? '').trim();
  let start = lines.findIndex((line, index) => indentOf(line) <= margin && SECTION_KEY.test(shown(index)));
  if (start === -1 || indentOf(lines[start] ?? '') < margin) return 0;
  for (let index = start - 1; index >= 0; index--) {
    const indent = indentOf(lines[index] ?? '');
    const line = shown(index);
    if (line === '' || (indent > margin && !line.startsWith('#'))) continue;
    if (indent < margin && KEY.test(line)) return 0;
    const isOutside = indent < margin && !line.startsWith('#');
    if (isOutside || ![KEY, SLIP, PREAMBLE].some((pattern) => pattern.test(line))) {
      // What has entries beneath it is part of the template, however it is spelt.
      return indentOf(lines[index + 1] ?? '') > margin && KEY.test(shown(index + 1)) ? 0 : start;
    }
    start = index;
    if (line.startsWith('---') && lines.slice(0, index).some((above) => above.trim() === '---')) return start;
  }
  return 0;
}

/** Where prose begins that has no more of the template below it. */
function endOf(paste: Paste): number {
  const { lines, anchor } = paste;
  const margin = indentOf(lines[startOfJson(paste) ?? anchor] ?? '');
  const scripts = scriptMargins(lines.map(visible));
  let end = lines.length;
  let hasIndentedText = false;
  for (let index = lines.length - 1; index > anchor; index--) {
    const line = visible(lines[index] ?? '').trim();
    const indent = indentOf(lines[index] ?? '');
    if (line === '') continue;
    if (SECTION_KEY.test(line) || (indent > margin && /^(- )?[^\s:]+:(\s|$)/.test(line))) break;
    hasIndentedText ||= indent > margin;
    const above = lines[index - 1] ?? '';
    // A script's own line may have slipped to the left edge, with the rest of the script below it.
    const mayBeScript = scripts[index - 1] !== undefined && (hasIndentedText || line === 'EOF');
    // Hard against the template, a sentence may be the end of a line that was wrapped.
    const isSetOff = isBlank(above) || above.trim() === '}' || CLOSER.test(line);
    const isProse =
      indent < margin ? !KEY.test(line) && line[0] !== '#' : SENTENCE.test(line) || CLOSER.test(line);
    if (indent <= margin && isSetOff && isProse && !mayBeScript) end = index;
  }
  return end;
}
