import type { TemplateVersion } from '../catalog';
import type { Value } from '../evaluate';
import type { Stack } from '../stack';
import { at, type Change, type Data, type Path } from '../syntax';

/** A call that may have to be rewritten. Those among its arguments already have been. */
export interface RewriteSite {
  /** The path of the map that is the call. */
  readonly path: Path;
  readonly name: string;
  readonly args: Data;
  /** The call as its author wrote it, which is what `stack` can evaluate. */
  readonly original: Data;
  readonly stack: Stack;
  readonly target: TemplateVersion;
}

export interface Rewrite {
  readonly changes: readonly Change[];
  /** What the call becomes, as the end of a sentence. */
  readonly becomes: string;
}

/** Throws `EditRefused` if the target version has nothing that means the same. */
export type Rewriter = (site: RewriteSite) => Rewrite;

export function renamed({ path, name }: RewriteSite, to: string): Change {
  return { op: 'rename', path: [...path, name], name: to };
}

/** Replaces the call by a part of its arguments, which keeps its original text. */
export function unwrapped({ path, name, args }: RewriteSite, ...steps: Path): Change {
  return { op: 'set', path, value: at(args, ...steps) ?? null, sourcePath: [...path, name, ...steps] };
}

/** The value of a part of the arguments. */
export function argument({ stack, original, name }: RewriteSite, ...steps: Path): Value {
  return stack.evaluator.resolve(at(original, name, ...steps)) ?? null;
}
