import { children, type Data, type DataList, type DataMap, isList, isScalar } from './data';
import { type Habits, isShortCall } from './habits';
import type { ScalarStyle } from './nodes';
import { canBeBlock, writeScalar } from './quote';

/** A value in block context, in two parts so that a comment on the key's line can stay between them. */
export interface Rendered {
  /** What stands on the line of the key or dash. */
  readonly head: string;
  /** The lines after it, each preceded by its newline. */
  readonly body: string;
}

export interface BlockPlace {
  /** The column of the key or dash that the value belongs to. */
  readonly column: number;
  readonly after: 'key' | 'dash';
  readonly was?: ScalarStyle | undefined;
  /** Where the lines of a block scalar start, if not one level in. */
  readonly textColumn?: number | undefined;
  /** A block scalar whose lines start left of this column would take in the comments or spaces that follow it. */
  readonly clearance?: number | undefined;
  readonly isArguments?: boolean;
}

export function renderKey(name: string, habits: Habits, inFlow: boolean, was?: ScalarStyle): string {
  return writeScalar(name, { habits, inFlow, was });
}

/** A value on one line. */
export function renderFlow(value: Data, habits: Habits): string {
  if (isScalar(value)) return writeScalar(value, { habits, inFlow: true });
  const parts = children(value).map(([step, child]) => prefix(step, habits) + renderFlow(child, habits));
  const [open, close] = isList(value) ? '[]' : '{}';
  const padding = parts.length > 0 && (isList(value) ? habits.padBrackets : habits.padBraces) ? ' ' : '';
  return `${open}${padding}${parts.join(`,${habits.space}`)}${padding}${close}`;
}

/** A value in brackets with a line for each member, as JSON is usually laid out. */
export function renderSpread(value: Data, habits: Habits, margin: string): string {
  const members = children(value);
  if (members.length === 0 || (isShortCall(value) && habits.flowCalls)) return renderFlow(value, habits);
  const inner = margin + habits.indent;
  const lines = members.map(
    ([step, child]) => inner + prefix(step, habits) + renderSpread(child, habits, inner),
  );
  const [open, close] = isList(value) ? '[]' : '{}';
  return `${open}\n${lines.join(',\n')}\n${margin}${close}`;
}

/** What stands before a member's value in brackets. */
export function prefix(step: string | number, habits: Habits): string {
  return typeof step === 'string' ? `${renderKey(step, habits, true)}:${habits.space}` : '';
}

export function renderBlock(value: Data, habits: Habits, place: BlockPlace): Rendered {
  if (typeof value === 'string' && canBeBlock(value)) return renderText(value, habits, place);
  if (isScalar(value))
    return { head: writeScalar(value, { habits, inFlow: false, was: place.was }), body: '' };
  if (prefersFlow(value, habits, place)) return { head: renderFlow(value, habits), body: '' };

  const shift = isList(value) ? habits.listIndent : habits.indent.length;
  const column = place.column + (place.after === 'dash' ? habits.dashWidth : shift);
  const margin = `\n${' '.repeat(column)}`;
  const isArguments = isShortCall(value);
  const lines = children(value)
    .map(([step, child]) => {
      const after = typeof step === 'string' ? 'key' : 'dash';
      return renderMember(
        step,
        renderBlock(child, habits, { column, after, isArguments, clearance: place.clearance }),
        habits,
      );
    })
    .join(margin);
  return place.after === 'key' ? { head: '', body: margin + lines } : splitFirstLine(lines);
}

/** A whole entry or item, from its key or dash on. */
export function renderMember(step: string | number, { head, body }: Rendered, habits: Habits): string {
  if (typeof step === 'number') return `${'-'.padEnd(habits.dashWidth)}${head}${body}`;
  return `${renderKey(step, habits, false)}:${head && ` ${head}`}${body}`;
}

export function splitFirstLine(text: string): Rendered {
  const end = text.search(/\n|$/);
  return { head: text.slice(0, end), body: text.slice(end) };
}

function prefersFlow(value: DataList | DataMap, habits: Habits, place: BlockPlace): boolean {
  if (children(value).length === 0) return true;
  if (!isList(value)) return habits.flowCalls && isShortCall(value);
  const isShort = value.every((item) => isScalar(item) && !String(item).includes('\n'));
  return isShort && (place.isArguments ? habits.flowArguments : habits.flowLists);
}

function renderText(value: string, habits: Habits, place: BlockPlace): Rendered {
  const lines = value.replace(/\n$/, '').split('\n');
  const indicator = place.was === 'folded' && lines.length === 1 && !value.startsWith(' ') ? '>' : '|';
  const chomping = value.endsWith('\n\n') ? '+' : value.endsWith('\n') ? '' : '-';
  const column = Math.max(place.textColumn ?? place.column + habits.indent.length, place.clearance ?? 0);
  const margin = ' '.repeat(column);
  const depth = /^\n* /.test(value) ? column - Math.max(place.column, 0) : '';
  return {
    head: indicator + depth + chomping,
    body: lines.map((line) => `\n${line && margin + line}`).join(''),
  };
}
