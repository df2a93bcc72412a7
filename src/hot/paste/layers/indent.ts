import { SECTIONS } from '../../model';
import { indentOf, isBlank, type PasteLayer, withoutZeroWidth } from './layer';

const SECTION_KEY = new RegExp(`^\\s+(${SECTIONS.join('|')}):`);
const REMOVED = ['the indentation of the whole text'];

/** Removes the indentation that all lines share. */
export const sharedIndent: PasteLayer = ({ lines }) => {
  const width = sharedWidth(lines);
  return width > 0 ? { lines: lines.map((line) => outdented(line, width)), removed: REMOVED } : undefined;
};

/** Removes shared indentation that the first line lacks, because the selection began at its first letter. */
export const sharedIndentBelowFirstLine: PasteLayer = ({ lines }) => {
  const first = lines.findIndex((line) => !isBlank(line));
  const others = lines.slice(first + 1);
  const width = sharedWidth(others);
  const isShifted =
    width > 0 &&
    /^(#|---|heat_template_version:|description:)/.test(lines[first] ?? '') &&
    others.some((line) => indentOf(line) === width && SECTION_KEY.test(line));
  return isShifted ? { lines: lines.map((line) => outdented(line, width)), removed: REMOVED } : undefined;
};

function sharedWidth(lines: readonly string[]): number {
  const widths = new Set(lines.filter((line) => !isBlank(line)).map(indentOf));
  return widths.size > 0 ? Math.min(...widths) : 0;
}

function outdented(line: string, width: number): string {
  const lead = /^[\s\u200b-\u200f\u2060]*/.exec(line)?.[0] ?? '';
  return withoutZeroWidth(lead).slice(width) + line.slice(lead.length);
}
