import fc from 'fast-check';
import { isPlainMap } from './plain-data';

/** Writes data in the many ways that people do. It shares no code with the product's writer. */

export const styles = fc.record({
  layout: fc.constantFrom('block', 'mixed', 'mixed', 'flow', 'json'),
  indent: fc.integer({ min: 2, max: 4 }),
  indentsLists: fc.boolean(),
  comments: fc.boolean(),
  blankLines: fc.boolean(),
  anchors: fc.constantFrom(false, false, true),
  eol: fc.constantFrom('\n', '\r\n'),
  finalNewline: fc.boolean(),
  /** These numbers decide the choices that vary within one file. */
  dice: fc.array(fc.nat(59), { minLength: 1, maxLength: 47, size: 'max' }),
});

const SAFE_WORD = /^(?!(yes|no|on|off|true|false|null)$)[a-z][\w.]*$/i;
const isFilled = (data) => typeof data === 'object' && data !== null && Object.keys(data).length > 0;
const members = (data) =>
  Array.isArray(data) ? data.map((item) => [undefined, item]) : Object.entries(data);

/** Every comment is `# note N`, each with a number of its own. */
export function writeStyled(data, style) {
  const body =
    style.layout === 'json' ? JSON.stringify(data, null, style.indent) : new Writer(style).document(data);
  return (body + (style.finalNewline ? '\n' : '')).replaceAll('\n', style.eol);
}

class Writer {
  rolls = 0;
  notes = 0;
  anchors = new Map();

  constructor(style) {
    this.style = style;
  }

  document(data) {
    if (this.style.layout === 'flow') return this.flow(data, 0, true);
    const text = this.block(data, 0).slice(1);
    // A block scalar at the end of the file would lose its newline, so a comment follows it.
    return this.style.finalNewline || !/\|\n( .*\n|\n)* .*$/.test(text) ? text : `${text}\n# the end`;
  }

  oneIn(count) {
    const { dice } = this.style;
    return dice[this.rolls++ % dice.length] % count === count - 1;
  }

  note(before) {
    return this.style.comments && this.oneIn(3) ? `${before}# note ${++this.notes}` : '';
  }

  /** `*a1` for data that has been written before, or else perhaps `&a1`. */
  share(data) {
    const key = JSON.stringify(data);
    if (!this.style.anchors || data === null) return '';
    if (this.anchors.has(key)) return `*${this.anchors.get(key)}`;
    if (!this.oneIn(3)) return '';
    this.anchors.set(key, `a${this.anchors.size}`);
    return `&${this.anchors.get(key)}`;
  }

  scalar(data) {
    if (typeof data !== 'string') return JSON.stringify(data);
    if (SAFE_WORD.test(data) && !this.oneIn(5)) return data;
    return /^[ -~]*$/.test(data) && this.oneIn(2)
      ? `'${data.replaceAll("'", "''")}'`
      : JSON.stringify(data).replaceAll('\x85', '\\N');
  }

  flow(data, column, spread) {
    if (!isFilled(data)) return this.scalar(data);
    const [open, close] = Array.isArray(data) ? '[]' : '{}';
    const inner = column + this.style.indent;
    const parts = members(data).map(
      ([key, value]) =>
        (key === undefined ? '' : `${this.scalar(key)}: `) +
        this.flow(value, inner, spread && !this.oneIn(3)),
    );
    const pad = this.oneIn(2) ? ' ' : '';
    if (!spread) return `${open}${pad}${parts.join(', ')}${pad}${close}`;
    const margin = `\n${' '.repeat(inner)}`;
    const lines = parts.map((part, index) => {
      const comma = index < parts.length - 1 || this.oneIn(4) ? ',' : '';
      return this.note(margin) + margin + part + comma + this.note(' ');
    });
    return `${open}${lines.join('')}\n${' '.repeat(column)}${close}`;
  }

  /** Each line comes with the newline before it. */
  block(data, column, followsDash = false) {
    const margin = `\n${' '.repeat(column)}`;
    const lines = members(data).map(([key, value], index) => {
      const gap = this.style.blankLines && index > 0 && this.oneIn(3) ? '\n' : '';
      const start = followsDash && index === 0 ? ' ' : gap + this.note(margin) + margin;
      return (
        start +
        (key === undefined ? '-' : `${this.scalar(key)}:`) +
        this.value(value, column, key === undefined)
      );
    });
    return lines.join('') + this.note(margin);
  }

  value(data, column, followsDash) {
    const shared = this.share(data);
    if (shared.startsWith('*')) return ` ${shared}${this.note('  ')}`;
    const anchor = shared && ` ${shared}`;
    const inner = column + this.style.indent;
    if (data === null && this.oneIn(2)) return this.note(' ');
    if (typeof data === 'string' && /^\S[ -~\n]*\n[ -~\n]*\S\n?$/.test(data)) {
      const lines = data.replace(/\n$/, '').replace(/^(?=.)/gm, ' '.repeat(inner));
      return `${anchor} |${data.endsWith('\n') ? '' : '-'}\n${lines}`;
    }
    if (!isFilled(data) || (this.style.layout === 'mixed' && column > 0 && this.oneIn(3)))
      return `${anchor} ${this.flow(data, column, this.oneIn(4))}${this.note('  ')}`;
    if (followsDash && !anchor && !this.oneIn(6)) return this.block(data, column + 2, true);
    const isFlush = !followsDash && !isPlainMap(data) && !this.style.indentsLists;
    return anchor + this.note(' ') + this.block(data, isFlush ? column : inner);
  }
}
