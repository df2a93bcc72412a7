/** What `inspect --deep` adds: everything that a stack would build, through all its files. */
import { relativePath, type Template } from './model';
import { describeBuilt, networkOf, type Source } from './network';
import { lineFinder } from './source-lines';
import { type Launch, Stack } from './stack';
import type { DataMap } from './syntax';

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
  const placeOf = lineFinder(stack, text);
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
