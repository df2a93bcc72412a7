import { read } from '../model';
import { children, type Data } from '../syntax';
import { hasSectionKey, withoutLineNumbers, withoutNumberColumn } from './gutter';

export interface Cleaned {
  readonly text: string;
  /** What was taken out, in words that can follow "Removed". Empty if the text is as it came. */
  readonly removed: readonly string[];
}

/** Returns the text without one kind of debris, and words for it; or nothing if there is none. */
type Cleaner = (text: string) => { text: string; removed: string } | undefined;

const NO_BREAK_SPACE = /[\u00a0\u202f\u2007]/g;

/** Takes off what a template picks up on a web page. One that reads as it is stays exactly as it is. */
export function cleanPaste(pasted: string): Cleaned {
  const untouched: Cleaned = { text: pasted, removed: [] };
  if (isSound(pasted)) return untouched;
  const cleaned = [fence, gutter, noBreakSpaces, title].reduce((current, cleaner): Cleaned => {
    const result = isSound(current.text) ? undefined : cleaner(current.text);
    return result ? { text: result.text, removed: [...current.removed, result.removed] } : current;
  }, untouched);
  return read(cleaned.text).status === 'foreign' ? untouched : cleaned;
}

/** A title with a colon, or indentation by no-break spaces, still parses, but into nonsense. */
function isSound(text: string): boolean {
  const reading = read(text);
  if (reading.status !== 'template') return false;
  const { data } = reading.template;
  return (
    !hasNoBreakSpaceInKey(data) &&
    children(data).every(([key]) => /^[\w-]+$/.test(String(key))) &&
    !isTitle(text.slice(0, text.indexOf('\n')))
  );
}

function hasNoBreakSpaceInKey(data: Data): boolean {
  return children(data).some(
    ([key, value]) =>
      /^[\u00a0\u202f\u2007]|:[\u00a0\u202f\u2007]/.test(String(key)) || hasNoBreakSpaceInKey(value),
  );
}

/** Markdown's fence, with the prose around it. One inside a script is indented, and so is not taken for it. */
const fence: Cleaner = (text) => {
  const [, before = '', inside, after = ''] =
    /^((?:.*\n)*?)```[\w-]* *\n((?:.*\n)*?)``` *(\n[\s\S]*)?$/.exec(text) ?? [];
  if (inside === undefined || /^```/m.test(after)) return undefined;
  const hasProse = (before + after).trim() !== '';
  return { text: inside, removed: hasProse ? 'the code fence and the text around it' : 'the code fence' };
};

const gutter: Cleaner = (text) => {
  const lines = text.split('\n');
  const kept = withoutNumberColumn(lines) ?? withoutLineNumbers(lines);
  return kept && { text: kept.join('\n'), removed: 'the line numbers' };
};

const noBreakSpaces: Cleaner = (text) => {
  const count = text.match(NO_BREAK_SPACE)?.length;
  if (!count || !/^ *[\u00a0\u202f\u2007]|^[ \w"'-]+:[\u00a0\u202f\u2007]/m.test(text)) return undefined;
  return {
    text: text.replace(NO_BREAK_SPACE, ' '),
    removed: `${count} non-breaking space${count === 1 ? '' : 's'}`,
  };
};

/** A few lines of prose above the template's first line. */
const title: Cleaner = (text) => {
  const lines = text.split('\n');
  const start = lines.findIndex((line) => line.trim() !== '' && !isTitle(line));
  const titles = lines.slice(0, Math.max(start, 0)).filter((line) => line.trim() !== '');
  if (titles.length === 0 || titles.length > 3 || /^\s/.test(lines[start] ?? '')) return undefined;
  const removed =
    titles.length === 1 ? `the title line “${titles[0]?.trim()}”` : `${titles.length} title lines`;
  return { text: lines.slice(start).join('\n'), removed };
};

/** Anything but the way a template's line can begin. A misspelt section is not a title. */
function isTitle(line: string): boolean {
  return !hasSectionKey(line) && !/^(\s|$|#|---|%|\{|["']?[a-z_]+["']?\s*:(\s|$))/.test(line);
}
