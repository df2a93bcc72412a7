import type { ResourceInstance, ResourcePath, Stack } from '../stack';
import {
  type Data,
  type Document,
  isList,
  isMap,
  lineNumberOf,
  memberAt,
  type Path,
  type PathSegment,
} from '../syntax';

export interface FailureLocation {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  /** The name of the resource that the line belongs to. */
  readonly resource?: string | undefined;
  /** The resources and group members that lead from the root template to this file. */
  readonly via: ResourcePath;
}

/** One template in the tree of stacks, with the resource path that leads to it. */
export interface TemplateScope {
  readonly stack: Stack;
  readonly document: Document;
  readonly via: ResourcePath;
}

export function scopeInside({ nested, path }: ResourceInstance): TemplateScope | undefined {
  return nested?.status === 'stack'
    ? { stack: nested.stack, document: nested.document, via: path }
    : undefined;
}

/** Locates the longest prefix of a path that the template has, or returns undefined if it has none. */
export function locationOf(scope: TemplateScope, path: Path): FailureLocation | undefined {
  const { stack, document, via } = scope;
  const member = memberAt(document.root, path);
  if (!member) return path.length > 1 ? locationOf(scope, path.slice(0, -1)) : undefined;
  const resource = path[0] === 'resources' && path.length > 1 ? String(path[1]) : undefined;
  return { file: stack.nesting.path, line: lineNumberOf(document.text, member.start), resource, via };
}

/** Returns the longest name that starts the text. Names may contain dots, so splitting would not do. */
export function leadingName(text: string, names: Iterable<string>): string | undefined {
  const fitting = [...names].filter(
    (name) => text.startsWith(name) && !/^[\w-]/.test(text.slice(name.length)),
  );
  return fitting.sort((a, b) => b.length - a.length)[0];
}

/** Follows a path as Heat prints it, such as `.Properties.networks[0].port`, as far as the data has it. */
export function followPrintedPath(data: Data | undefined, printed: string): PathSegment[] {
  const [opening = '', index] = /^\[(\d+)\]|^\.(?=\S)/.exec(printed) ?? [];
  if (opening === '') return [];
  const rest = printed.slice(opening.length);
  if (isList(data)) {
    const [digits = ''] = index === undefined ? (/^\d+/.exec(rest) ?? []) : [];
    const position = Number.parseInt(index ?? digits, 10);
    return position < data.length
      ? [position, ...followPrintedPath(data[position], rest.slice(digits.length))]
      : [];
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
  return key === undefined ? [] : [key, ...followPrintedPath(data[key], text.slice(key.length))];
}
