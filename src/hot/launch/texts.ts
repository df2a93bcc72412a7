import { toLf } from '../files';
import { type FileMention, isDirective, mentionsIn, rewriteMention } from '../project';
import {
  applySplices,
  at,
  type Data,
  type DataMap,
  isMap,
  parse,
  renderAlone,
  USUAL_HABITS,
  visit,
  withValue,
} from '../syntax';

/** The kinds of file that can refer to other files. */
export type ReferringRole = 'template' | 'environment';

export function yamlOf(data: Data): string {
  return renderAlone(data, USUAL_HABITS);
}

export function dataIn(text: string): Data | undefined {
  const parsed = parse(toLf(text));
  return parsed.ok ? parsed.document.root.data : undefined;
}

export function mapOf(data: Data | undefined): DataMap {
  return isMap(data) ? data : {};
}

export function namesIn(text: string, role: ReferringRole): FileMention[] {
  return mentionsIn(text, role).files.filter((mention) => !isDirective(mention));
}

/** Replaces each file name in a text with the result of `nameFor`. Comments and line numbers are preserved. */
export function withRenamedFiles(
  source: string,
  role: ReferringRole,
  nameFor: (mention: FileMention) => string,
): string {
  const text = withoutSharedNames(toLf(source), role);
  const splices = namesIn(text, role).flatMap((mention) => {
    const name = nameFor(mention);
    return name === mention.written ? [] : rewriteMention(text, mention, name);
  });
  return applySplices(text, splices);
}

/** An alias of a file name must keep the old value when the name changes, so such aliases are expanded first. */
function withoutSharedNames(text: string, role: ReferringRole): string {
  const parsed = text.includes('&') ? parse(text) : undefined;
  if (!parsed?.ok) return text;
  const starts = new Set(namesIn(text, role).map(({ start }) => start));
  let isShared = false;
  visit(parsed.document.root, (node) => {
    isShared ||= node.kind === 'alias' && starts.has(node.target.start);
  });
  return isShared ? yamlOf(parsed.document.root.data) : text;
}

/** Removes these parameters from an environment. The text is returned unchanged if it sets none of them. */
export function withoutParameters(environment: string, names: readonly string[]): string {
  const data = dataIn(environment);
  const values = mapOf(at(data, 'parameters'));
  if (!names.some((name) => Object.hasOwn(values, name))) return environment;
  const others = filterEntries(values, (name) => !names.includes(name));
  return yamlOf(withValue(data, ['parameters'], others));
}

export function filterEntries<Value>(
  all: Readonly<Record<string, Value>>,
  isKept: (key: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(all).filter(([key, value]) => isKept(key, value)));
}
