import { toNumber } from '../evaluate';
import { asCall, EditRefused, hasPlaceholder, type Template } from '../model';
import { type Data, isScalar, lineNumberOf, parse, readPlain, scalarText } from '../syntax';
import { violation } from './constraints';
import type { FormField } from './field';

/** A value as a text box shows it. The newline that ends a block scalar is not part of what one edits. */
export function textOf(value: Data | undefined): string {
  return isScalar(value) && value !== null ? scalarText(value).replace(/\n$/, '') : '';
}

/** The value of a one-line text box that replaces `was`. Refuses a value that Heat would refuse. */
export function readLine(template: Template, field: FormField, text: string, was: Data | undefined): Data {
  const parsed = !field.literal && text.startsWith('{') ? parse(text) : undefined;
  if (parsed?.ok && asCall(parsed.document.root.data, template.version)) return parsed.document.root.data;
  const value = scalarFor(field, text, was);
  const isJoinedList = field.schema?.type === 'list';
  if (isJoinedList && !field.schema?.converts) throw new EditRefused('It must be a list. Edit it as YAML.');
  const problem = violation(isJoinedList ? text.split(',') : value, field.schema);
  if (problem) throw new EditRefused(problem);
  return value;
}

function scalarFor({ schema }: FormField, text: string, was: Data | undefined): Data {
  if (hasPlaceholder(text)) return text;
  const type = schema?.type ?? 'any';
  const retyped = asNumberOrBoolean(text.trim());
  if (type === 'integer' || type === 'number') {
    const isQuoted = typeof was === 'string' && toNumber(was) !== undefined;
    return isQuoted ? text.trim() : (retyped ?? toNumber(text) ?? text);
  }
  if (type === 'boolean') return typeof was === 'string' ? text : (retyped ?? text);
  if (type !== 'any') {
    // A number or boolean may stay one where text is expected, but Heat takes no float for text.
    const isLikeBefore =
      typeof retyped === typeof was && (typeof retyped === 'boolean' || Number.isInteger(retyped));
    return isLikeBefore ? (retyped ?? text) : text;
  }
  const wasQuoted = typeof was === 'string' && asNumberOrBoolean(was) !== undefined;
  return wasQuoted ? text : (retyped ?? text);
}

/** Converts text only if it reads back as typed, so that `0755`, `22:22` and `no` stay text despite YAML 1.1. */
function asNumberOrBoolean(text: string): Data | undefined {
  const value = readPlain(text) ?? undefined;
  return value !== undefined && typeof value !== 'string' && scalarText(value) === text ? value : undefined;
}

/** The value of a multi-line text box. A script ends in a newline, which makes it a block scalar. */
export function readLines(field: FormField, text: string, was: Data | undefined): string {
  const isNewBlock = field.schema?.editor === 'script' || text.includes('\n');
  const endsLine = typeof was === 'string' && was !== '' ? was.endsWith('\n') : isNewBlock;
  const value = endsLine ? `${text}\n` : text;
  const problem = violation(value, field.schema);
  if (problem) throw new EditRefused(problem);
  return value;
}

export function readSnippet(source: string): Data {
  const parsed = parse(source);
  if (parsed.ok) return parsed.document.root.data;
  const { message, start } = parsed.fault;
  throw new EditRefused(
    source.trimEnd().includes('\n') ? `Line ${lineNumberOf(source, start)}: ${message}` : message,
  );
}
