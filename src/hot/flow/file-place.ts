import { pathInFirstMember, type ResourcePath, type StackLocation } from '../stack';
import type { Path } from '../syntax';

/** A place in one of a project's files that the page can open. It is plain data, so that it can leave the worker. */
export type FilePlace =
  | { readonly file: string; readonly line: number }
  | {
      readonly file: string;
      readonly path: Path;
      /** The top template, and the path from there to the resource or member that makes a stack of the file. */
      readonly root: string;
      readonly resourcePath: ResourcePath;
    };

/** A template that is given as text has no file, so a place in it leads to the resource that holds the text. */
export function filePlaceOf({ stack, path }: StackLocation): FilePlace {
  const { caller, nesting, top } = stack;
  if (caller?.nestedTemplate?.isInline)
    return filePlaceOf({ stack: caller.stack, path: caller.writtenPath('properties') });
  return { file: nesting.path, path, root: top.nesting.path, resourcePath: pathInFirstMember(caller) };
}
