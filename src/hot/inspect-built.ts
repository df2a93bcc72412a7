/** What `inspect --deep` adds: everything that a stack would build, through all its files. */
import { readCachedFile, relativePath, type Template } from './model';
import { describeBuilt, networkOf, type Source } from './network';
import { type Launch, Stack } from './stack';
import { type DataMap, memberAt, type Node } from './syntax';

export interface BuiltInspection {
  /** By path. Each has `type`, `file` and `line`, and what its service would say of it. */
  readonly built: Readonly<Record<string, DataMap>>;
  /** The parts of the stack that could not be looked into. */
  readonly gaps: readonly {
    readonly path: string;
    readonly message: string;
    readonly file: string;
    readonly line: number;
  }[];
}

/** `text` is that of the template. */
export function inspectBuilt(
  template: Template,
  text: string,
  launch: Launch = {},
  { showHidden }: { readonly showHidden?: boolean | undefined } = {},
): BuiltInspection {
  const stack = Stack.root(template, { ...launch, literal: true });
  const model = networkOf(stack, { showHidden });
  const placeOf = placeFinder(stack, text);
  const built = Array.from(describeBuilt(model), ([path, { placed, fields }]) => {
    const type = model.resources.has(placed.key) ? typeOf(stack, placed.source) : null;
    const doubt = placed.mayNotExist && { uncertain: placed.mayNotExist.text };
    return [path, { ...(type !== undefined && { type }), ...fields, ...doubt, ...placeOf(placed.source) }];
  });
  return {
    built: Object.fromEntries(built),
    gaps: model.gaps.map(({ key, text: message, source }) => ({ path: key, message, ...placeOf(source) })),
  };
}

/** A type that is a file goes by its path from the root template. */
function typeOf(root: Stack, { resource }: Source): string | undefined {
  const { type, implementation } = root.find(resource) ?? {};
  const isFile = implementation?.kind === 'template' && implementation.mapping === undefined;
  return isFile ? relativePath(root.nesting.path, implementation.file) : type;
}

interface LineIndex {
  readonly root: Node | undefined;
  /** The offset at which each line starts. */
  readonly starts: readonly number[];
}

function placeFinder(stack: Stack, rootText: string): (source: Source) => { file: string; line: number } {
  const indexes = new Map<string, LineIndex>();
  const indexOf = (file: string): LineIndex => {
    const isRoot = file === stack.nesting.path;
    const reading = isRoot ? undefined : readCachedFile(stack.tree.textOf(file) ?? '', file);
    const document = reading?.status === 'template' ? reading.document : undefined;
    const text = document?.text ?? rootText;
    return {
      root: document?.root ?? stack.template.root,
      starts: [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)],
    };
  };
  return ({ file, path }) => {
    const index = indexes.get(file) ?? indexOf(file);
    indexes.set(file, index);
    return { file, line: lineAt(index.starts, (index.root && memberAt(index.root, path)?.start) ?? 0) };
  };
}

/** Counted from 1. */
function lineAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
