/** Turns the network model's places into files and line numbers. */
import { readCachedFile } from './model';
import type { Source } from './network';
import type { Stack } from './stack';
import { memberAt, type Node } from './syntax';

export interface SourceLine {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

interface LineIndex {
  readonly root: Node | undefined;
  /** The offset at which each line starts. */
  readonly starts: readonly number[];
}

/** `rootText` is the text that the stack's own template was read from. */
export function lineFinder(stack: Stack, rootText: string): (source: Source) => SourceLine {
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
