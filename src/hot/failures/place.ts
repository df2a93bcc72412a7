import type { Stack } from '../evaluate';
import {
  type Data,
  type Document,
  isList,
  isMap,
  lineNumberOf,
  memberAt,
  type Path,
  type Step,
} from '../syntax';
import type { Branch, Trail } from '../tree';

export interface Place {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  /** The card that the line belongs to. */
  readonly resource?: string | undefined;
  /** The resources and members that lead from the root into the file. */
  readonly via: Trail;
}

/** One template of the tree, as the trail to it reaches it. */
export interface Scope {
  readonly stack: Stack;
  readonly document: Document;
  readonly via: Trail;
}

export function scopeInside({ nested, trail }: Branch): Scope | undefined {
  return nested?.status === 'stack'
    ? { stack: nested.stack, document: nested.document, via: trail }
    : undefined;
}

/** The place of as much of a path as is written; undefined if none of it is. */
export function placeOf(scope: Scope, path: Path): Place | undefined {
  const { stack, document, via } = scope;
  const member = memberAt(document.root, path);
  if (!member) return path.length > 1 ? placeOf(scope, path.slice(0, -1)) : undefined;
  const resource = path[0] === 'resources' && path.length > 1 ? String(path[1]) : undefined;
  return { file: stack.nesting.path, line: lineNumberOf(document.text, member.start), resource, via };
}

/** The longest of the names with which a text starts. A name may hold the very marks that end one. */
export function leadingName(text: string, names: Iterable<string>): string | undefined {
  const fitting = [...names].filter(
    (name) => text.startsWith(name) && !/^[\w-]/.test(text.slice(name.length)),
  );
  return fitting.sort((a, b) => b.length - a.length)[0];
}

/** Follows a path as Heat prints it, such as `.Properties.networks[0].port`, for as long as the data has it. */
export function stepsIn(data: Data | undefined, printed: string): Step[] {
  const [opening = '', index] = /^\[(\d+)\]|^\.(?=\S)/.exec(printed) ?? [];
  if (opening === '') return [];
  const rest = printed.slice(opening.length);
  if (isList(data)) {
    const [digits = ''] = index === undefined ? (/^\d+/.exec(rest) ?? []) : [];
    const position = Number.parseInt(index ?? digits, 10);
    return position < data.length ? [position, ...stepsIn(data[position], rest.slice(digits.length))] : [];
  }
  if (!isMap(data)) return [];
  const text = (index ?? '') + rest;
  const keys = Object.keys(data);
  const key =
    leadingName(text, keys) ??
    leadingName(
      text.replace(/^[PM]/, (letter) => letter.toLowerCase()),
      keys,
    );
  return key === undefined ? [] : [key, ...stepsIn(data[key], text.slice(key.length))];
}
